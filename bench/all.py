"""Runs every benchmark, or those that are named, against build/ambit: python3 bench/all.py [NAME...]"""
import importlib
import pathlib
import sys

import harness

if __name__ == "__main__":
    every = sorted({file.stem for file in pathlib.Path(__file__).parent.glob("*.py")} - {"all", "harness"})
    modules = [importlib.import_module(name) for name in sys.argv[1:] or every]
    harness.main(*(module.measure for module in modules if hasattr(module, "measure")))
