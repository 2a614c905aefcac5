import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';

export default function setUpWholeRun() {
  const folder = mkdtempSync(join(tmpdir(), 'ff-test-run-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // The tests of one run share the tools that they install.
  process.env.TEST_INSTALLS = join(folder, 'installs');
  mkdirSync(process.env.TEST_INSTALLS);
  giveCertificatesToNpmOnly(join(folder, 'certificates.pem'));
}

/** Extra certificates double the time that each Node process takes to start, and only installs need them. */
function giveCertificatesToNpmOnly(path) {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  if (!extra) return;
  // npm's setting replaces Node's own certificates, where the variable adds to them.
  writeFileSync(path, [...rootCertificates, readFileSync(extra, 'utf8')].join('\n'));
  process.env.npm_config_cafile ??= path;
  delete process.env.NODE_EXTRA_CA_CERTS;
}
