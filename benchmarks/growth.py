"""What ten times the input costs. It may cost at most twelve times the CPU and the memory.

python benchmarks/growth.py documents [--format FORMAT]... [--shape SHAPE]... [--task TASK]... [--kilobytes 100]
python benchmarks/growth.py long-forms [--shape SHAPE]... [--task TASK]... [--long-forms 200]
"""

import argparse

import growth_documents
import growth_long_forms

INPUTS = {"documents": growth_documents, "long-forms": growth_long_forms}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for name, module in INPUTS.items():
        command = commands.add_parser(name, description=module.__doc__)
        command.add_argument("--repeats", type=int, default=3)
        command.set_defaults(report=module.report)
        module.add_options(command)
    options = parser.parse_args()
    options.report(options)


if __name__ == "__main__":
    main()
