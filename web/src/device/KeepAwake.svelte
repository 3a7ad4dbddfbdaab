<!-- Keeps the screen on: with a wake lock, or on plain HTTP, which has none, by playing a silent video. -->
<script lang="ts">
  // Two black seconds with a silent track, since phones sleep through a video that has none. Made by:
  // ffmpeg -f lavfi -i color=black:16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 2 -profile:v baseline
  //   -bsf:v filter_units=remove_types=6 -fflags +bitexact -movflags +faststart silence.mp4
  import silence from "./silence.mp4?inline";

  let video = $state<HTMLVideoElement>();
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  function stayAwake(): void {
    if (document.hidden) return;
    lock = lock.then((held) => (held && !held.released ? held : requestLock()));
  }

  async function requestLock(): Promise<WakeLockSentinel | null> {
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    // Until the first touch, only a muted video may play. WebKit sleeps through that, so each touch tries again.
    if (!granted) await play(false).catch(() => play(true).catch(() => {}));
    return granted ?? null;
  }

  async function play(muted: boolean): Promise<void> {
    if (!video) return;
    video.muted = muted;
    await video.play();
  }

  $effect(() => {
    stayAwake();
    return () => void lock.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={stayAwake} onclick={stayAwake} onkeydown={stayAwake} />

<!-- Safari lets the screen sleep under a video with `loop`, so this one starts itself again. -->
<video bind:this={video} src={silence} playsinline aria-hidden="true" onended={stayAwake}></video>

<style>
  /* Chromium stays awake for a muted video only if it fills much of the window. */
  video {
    position: fixed;
    inset: 0;
    z-index: -2;
    width: 100%;
    height: 100%;
    opacity: 0.01;
    pointer-events: none;
  }
</style>
