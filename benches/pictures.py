"""Gives the least CPU time and the peak memory of reading each picture, over five runs of the whole process."""

import argparse
import os
import subprocess


def run(program: str, picture: str) -> tuple[float, float]:
    """In seconds and in megabytes."""
    process = subprocess.Popen(
        [program, "convert", "--to", "json", "--threads", "1", picture], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{picture} was not read")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="+")
    parser.add_argument("--program", default="target/release/whydoku")
    args = parser.parse_args()
    for picture in args.pictures:
        seconds, megabytes = zip(*(run(args.program, picture) for _ in range(5)), strict=True)
        print(f"{picture}: {min(seconds):.2f} s, {max(megabytes):.0f} MB")


if __name__ == "__main__":
    main()
