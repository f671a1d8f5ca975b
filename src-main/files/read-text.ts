import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Failure } from '../failure.ts';
import { fileNameOf, readBytes, TEXT_MEGABYTES, type FileSource } from './source.ts';

export function readText(source: FileSource, megabytes = TEXT_MEGABYTES): string {
  const bytes = readBytes(source, megabytes);
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length || 1,
    encodingEra: chardet.EncodingEra.MODERN_WEB,
    // Both are written in ASCII, so `+A-` or `~{` in a question would pass for them.
    excludeEncodings: ['utf-7', 'hz-gb-2312'],
    preferSuperset: true,
  });
  const name = encoding?.replace(/-SIG$/i, '');
  if (!name || !iconv.encodingExists(name)) throw new Failure({ code: 'notText', file: fileNameOf(source) });
  return iconv.decode(bytes, name);
}
