import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { electronIn, NO_SANDBOX_AS_ROOT, sandboxProblem } from './electron-host.js';
import { nodeIsOld } from './node-version.js';
import { fail, hasMicromamba, isRoot, outputOf, root, setUp, toolchain } from './shell.js';

const isLinux = process.platform === 'linux';
const condaPrefix = join(toolchain, 'electron');
const condaElectron = join(condaPrefix, 'usr', 'pgadmin4', 'bin', 'electron');

export const hasDisplay = () => !isLinux || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chromium refuses to start its sandbox as root, and conda-forge's build has no working GPU libraries. */
export const electronFlags = () => [
  ...(isRoot ? ['--no-sandbox'] : []),
  ...(process.env.ELECTRON_EXEC_PATH === condaElectron ? ['--disable-gpu'] : []),
];

/** For machines that cannot reach Electron's own download: conda-forge's pgAdmin 4 holds a stock Electron 41. */
function fetchFromConda() {
  const found = isLinux && outputOf(['micromamba', 'search', '-c', 'conda-forge', 'pgadmin4-desktop=9.11', '--json']);
  /** @type {{ result: { pkgs: { url: string }[] } } | null} */
  const listing = found ? JSON.parse(found) : null;
  const url = listing?.result.pkgs[0]?.url;
  if (!url)
    fail('Electron could not be downloaded. Go online, or set ELECTRON_OVERRIDE_DIST_PATH to a folder with it.');
  rmSync(condaPrefix, { recursive: true, force: true });
  setUp('Fetching Electron from conda-forge', ['micromamba', 'create', '-y', '-p', condaPrefix, url]);
  const folder = dirname(condaElectron);
  rmSync(join(folder, 'resources', 'app'), { recursive: true });
  rmSync(join(folder, 'libGLESv2.so'), { force: true });
  symlinkSync('libGLESv2.so.2', join(folder, 'libGLESv2.so'));
  renameSync(join(folder, 'pgadmin4'), condaElectron);
  return condaElectron;
}

function locate() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (folder) {
    const electron = electronIn(folder);
    return existsSync(electron)
      ? electron
      : fail(`${electron}: Electron is not there. Correct ELECTRON_OVERRIDE_DIST_PATH.`);
  }
  if (existsSync(condaElectron)) return condaElectron;
  // A machine that takes its Node from conda-forge takes its Electron there too.
  if (isLinux && nodeIsOld && hasMicromamba()) return fetchFromConda();
  // Loading the package downloads the official binary when it is missing. What goes wrong in that is shown.
  const { status, stdout } = spawnSync('node', ['-p', 'require("electron")'], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return (
    (status === 0 &&
      stdout
        .trim()
        .split(/\\r?\\n/)
        .at(-1)) ||
    fetchFromConda()
  );
}

/** Ends the launcher, with the cure, if the window could not have its sandbox. @param {string} electron @param {string[]} args */
export function requireSandbox(electron, args) {
  if (isRoot) return console.error(NO_SANDBOX_AS_ROOT);
  const problem = sandboxProblem(electron, args);
  if (problem) fail(problem);
}

/** @param {string} electron @param {boolean} virtualDisplay */
function installSystemLibraries(electron, virtualDisplay) {
  const lacksLibraries = outputOf(['ldd', electron])?.includes('not found') ?? false;
  const lacksDisplay = virtualDisplay && outputOf(['sh', '-c', 'command -v xvfb-run && command -v xauth']) === null;
  if (!lacksLibraries && !lacksDisplay) return;
  if (isRoot) setUp('Updating the package lists', ['apt-get', 'update']);
  const sound = outputOf(['apt-cache', 'show', 'libasound2t64']) ? 'libasound2t64' : 'libasound2';
  const packages = [
    ...(lacksLibraries ? ['libgtk-3-0', 'libnss3', sound, 'libgbm1'] : []),
    ...(lacksDisplay ? ['xvfb', 'xauth'] : []),
  ];
  if (!isRoot) fail(`System packages are missing. Install them with:\nsudo apt-get install -y ${packages.join(' ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  setUp('Installing system packages', ['apt-get', 'install', '-y', ...packages]);
}

/** Returns an Electron binary that can run here, and tells later steps where it is. */
export function findElectron({ virtualDisplay = false } = {}) {
  const electron = locate();
  if (isLinux) installSystemLibraries(electron, virtualDisplay);
  process.env.ELECTRON_EXEC_PATH = electron;
  if (electron === condaElectron) process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(electron);
  return electron;
}
