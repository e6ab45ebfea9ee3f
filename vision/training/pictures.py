"""Copies the screenshots that pictures.tsv names out of their repositories, into a folder for each part.

Those in faulty.txt are left out.
"""

import argparse
import csv
import re
import subprocess
from pathlib import Path


def git(clone, *arguments):
    return subprocess.run(["git", "-C", clone, *arguments], check=True, stdout=subprocess.PIPE).stdout


def chosen(clone, source):
    """Each content once. In the order of their hashes, the first few are a fair and repeatable sample."""
    endings = {}
    for entry in git(clone, "ls-tree", "-r", "-z", source["commit"]).decode().split("\0")[:-1]:
        mode, _, blob, path = entry.split(maxsplit=3)
        if mode != "120000" and re.search(source["paths"] + r"[^/]*\.(png|jpe?g)$", path):
            endings[blob] = Path(path).suffix
    return sorted(endings.items())[: int(source["most"])]


def faulty():
    lines = Path(__file__).with_name("faulty.txt").read_text().splitlines()
    return {blob for line in lines if not line.startswith("#") for blob in line.split()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, help="holds a clone of each repository, as OWNER/NAME")
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    left_out = faulty()
    with Path(__file__).with_suffix(".tsv").open() as table:
        for source in csv.DictReader(table, delimiter="\t"):
            clone = options.clones / source["repository"]
            folder = options.output / source["part"]
            folder.mkdir(parents=True, exist_ok=True)
            app = re.sub("[/_]", "-", source["repository"])
            for blob, ending in chosen(clone, source):
                if blob[:8] not in left_out:
                    (folder / f"{app}_{blob[:8]}{ending}").write_bytes(git(clone, "cat-file", "blob", blob))


if __name__ == "__main__":
    main()
