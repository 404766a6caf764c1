"""Reads a JSON list of documents, and prints a list that says which of them fit the schema in the named file."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator


def main() -> None:
    schema = json.loads(Path(sys.argv[1]).read_bytes())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    print(json.dumps([validator.is_valid(document) for document in json.load(sys.stdin.buffer)]))


if __name__ == "__main__":
    main()
