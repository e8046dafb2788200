// A student's own voice. It is kept in this page's memory, and is gone when the page is.
import { announce, hush } from "./sound.js";

const LONGEST_MS = 10_000;
// By the text that was said.
export const recordings = new Map();
let current;
let refused;

export const canRecord = () => Boolean(globalThis.MediaRecorder && navigator.mediaDevices);
export const isRecording = (text) => current?.text === text;
export const wasRefused = (text) => refused === text;

// Starts, or stops what was started. Resolves to whether this call made a recording.
export async function record(text) {
  if (current) {
    current.stop();
    return false;
  }
  hush();
  current = { text, stop() {} };
  refused = undefined;
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(stream);
    current.stop = () => recorder.state === "recording" && recorder.stop();
    setTimeout(current.stop, LONGEST_MS);
    recorder.start();
    announce();
    const { data } = await new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
    recordings.set(text, data);
  } catch {
    refused = text;
  }
  for (const track of stream?.getTracks() ?? []) track.stop();
  current = undefined;
  announce();
  return !refused;
}
