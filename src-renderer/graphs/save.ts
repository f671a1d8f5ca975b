import { saveFile } from '../client/files.ts';
import { HEIGHT, WIDTH } from './layout.ts';

const PNG_SCALE = 2;

/** Black on white whatever the theme, since it is bound for a slide or a page. */
function standAlone(svg: SVGSVGElement): Blob {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.querySelector('rect')?.setAttribute('fill', 'white');
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(WIDTH * PNG_SCALE, HEIGHT * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export async function saveGraph(svg: SVGSVGElement, name: string, format: 'SVG' | 'PNG'): Promise<void> {
  const file = standAlone(svg);
  await saveFile(`${name}.${format.toLowerCase()}`, format === 'SVG' ? file : await toPng(file));
}
