import envPaths from 'env-paths';

export const defaultDataFolder = (): string => envPaths('recall-lab', { suffix: '' }).data;
