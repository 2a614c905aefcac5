// Build folders that outlive a snapshot, so that the next commit rebuilds only what it changes.
const { createHash, randomUUID } = require('node:crypto');
const fs = require('node:fs');
const { dirname, join } = require('node:path');
const { filesIn, ownFolder, plan, readJson } = require('./c-tools.cjs');

/** A folder that no other living snapshot holds. */
function claimFolder() {
  const settings = JSON.stringify([plan.system, plan.home, Boolean(plan.sanitizers), plan.standards]);
  const pool = join(plan.shared, `c-${createHash('sha256').update(settings).digest('hex').slice(0, 8)}`);
  fs.mkdirSync(pool, { recursive: true });
  // A snapshot holds a folder by a link to itself, which dangles once it is gone. Only one snapshot can then remove the link.
  const hold = (folder) => fs.symlinkSync(ownFolder, join(folder, `holder-${randomUUID()}`));
  for (const folder of fs.readdirSync(pool).map((name) => join(pool, name))) {
    const holder = fs.readdirSync(folder).find((name) => name.startsWith('holder-'));
    if (!holder || fs.existsSync(join(folder, holder))) continue;
    try {
      fs.unlinkSync(join(folder, holder));
    } catch {
      continue;
    }
    hold(folder);
    return folder;
  }
  const folder = fs.mkdtempSync(join(pool, 'b'));
  hold(folder);
  return folder;
}

/** Makes `source` equal to the snapshot, and writes only what differs. `keepsProducts` spares the files that a build added. */
function mirror(source, keepsProducts) {
  const listPath = join(dirname(source), 'mirrored.json');
  const wanted = new Set(filesIn(plan.root));
  const present = keepsProducts ? readJson(listPath, []) : filesIn(source);
  for (const path of present.filter((one) => !wanted.has(one)))
    fs.rmSync(join(source, path), { force: true });
  for (const path of wanted) {
    const [from, to] = [join(plan.root, path), join(source, path)];
    const [stats, old] = [fs.lstatSync(from), fs.lstatSync(to, { throwIfNoEntry: false })];
    const isSame =
      stats.isFile() &&
      old?.isFile() &&
      old.size === stats.size &&
      old.mode === stats.mode &&
      fs.readFileSync(from).equals(fs.readFileSync(to));
    if (isSame) continue;
    fs.rmSync(to, { force: true, recursive: true });
    fs.mkdirSync(dirname(to), { recursive: true });
    if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
    else fs.copyFileSync(from, to);
  }
  // Some builds ask git for their version.
  fs.writeFileSync(join(source, '.git'), `gitdir: ${join(plan.root, '.git')}\n`);
  fs.writeFileSync(listPath, JSON.stringify([...wanted]));
}

module.exports = { claimFolder, mirror };
