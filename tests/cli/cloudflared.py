"""A stand-in for `cloudflared tunnel --url`, with the real program's flags, log lines and configuration.

It reaches no network. It writes its process id and its origin to $STAND_IN_REPORT, and a test then makes the
requests that the tunnel would pass on. $STAND_IN_FAULT is `offline` or `blocked`.
"""

import argparse
import json
import os
import signal
import sys
import time
from pathlib import Path

ADDRESS = "https://some-four-random-words.trycloudflare.com"


def log(level, message):
    if level != "INF" or os.environ.get("TUNNEL_LOGLEVEL", "info") == "info":
        print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, message, file=sys.stderr, flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", type=Path, default=Path.home() / ".cloudflared/config.yml")
    flags, fault = parser.parse_args(), os.environ.get("STAND_IN_FAULT")
    has_own_rules = flags.config.exists() and "ingress" in flags.config.read_text()
    report = {"pid": os.getpid(), "origin": None if has_own_rules else flags.url}
    Path(os.environ["STAND_IN_REPORT"]).write_text(json.dumps(report))
    # The real one waits up to 30 s for open connections before it obeys.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    log("INF", "Thank you for trying Cloudflare Tunnel. Terms of Use (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if fault == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    for line in ("Your quick Tunnel has been created! Visit it at:", ADDRESS):
        log("INF", f"|  {line:88}  |")
    if fault == "blocked":
        log("ERR", 'Failed to dial a quic connection error="timeout: no recent network activity" connIndex=0')
    else:
        log("INF", "Registered tunnel connection connIndex=0 location=ams01 protocol=quic")
    time.sleep(600)


if __name__ == "__main__":
    main()
