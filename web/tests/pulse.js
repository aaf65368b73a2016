// A private PulseAudio server with no hardware.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { eventually } from './studio.js';

export const RATE = 48_000;
const SINK = `module-null-sink sink_name=out rate=${RATE}`;

/** What Chromium logs each time that it finds no device. */
export const NO_DEVICE = /AudioContext encountered an error/;

export function setDevice(env, isThere) {
  const words = isThere ? `load-module ${SINK}` : 'unload-module module-null-sink';
  execFileSync('pactl', words.split(' '), { env });
}

/** Returns the environment of a program that is to play to it. */
export async function startServer(studio) {
  const socket = studio.path('pulse.socket');
  const env = {
    ...process.env,
    HOME: studio.folder,
    XDG_RUNTIME_DIR: studio.folder,
    PULSE_SERVER: socket,
  };
  const modules = [SINK, `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const words = [
    '-n',
    '--exit-idle-time=-1',
    '--disable-shm',
    ...modules.flatMap((it) => ['-L', it]),
  ];
  const server = spawn('pulseaudio', words, { env, stdio: 'ignore' });
  studio.atEnd(() => server.kill() && once(server, 'exit'));
  await eventually(() => execFileSync('pactl', ['info'], { env, stdio: 'ignore' }));
  return env;
}
