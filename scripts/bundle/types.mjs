import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { execa } from 'execa';

const DECLARATIONS = resolve('dist/types');

/** Writes dist/index.d.ts: tsc declares each source file, and API Extractor joins what the library exports. */
export async function bundleTypes() {
  await execa('tsc', ['-p', 'tsconfig.types.json', '--outDir', DECLARATIONS], {
    preferLocal: true,
    stdio: 'inherit',
  });
  const entry = `${DECLARATIONS}/index.d.ts`;
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: entry,
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: { module: 'NodeNext', types: ['node'], lib: ['ES2023'], skipLibCheck: true },
        },
      },
      dtsRollup: { enabled: true, untrimmedFilePath: resolve('dist/index.d.ts') },
      newlineKind: 'lf',
    },
  });
  // Errors and warnings are still printed.
  const messageCallback = (message) => {
    message.handled = message.logLevel === 'info';
  };
  if (!Extractor.invoke(config, { messageCallback }).succeeded)
    throw new Error('The types were not bundled.');
  rmSync(DECLARATIONS, { recursive: true });
}
