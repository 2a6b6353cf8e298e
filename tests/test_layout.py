"""The shape of the source: no module imports itself by way of others."""

from graphlib import TopologicalSorter

import grimp


def test_no_imports_make_a_circle():
    """Those inside functions and those for type checkers count too. The package's own file only hands names on."""
    graph = grimp.build_graph("acrowiki", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules - {"acrowiki"}}
    assert "acrowiki.models.encoder.training.run" in imports["acrowiki.models.train"]  # inside a function
    TopologicalSorter(imports).prepare()  # its error names a circle
