"""What import-linter's contracts cannot say."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_of_the_screens_import_each_other_in_a_circle():
    graph = grimp.build_graph("tabletop", cache_dir=None)
    screens = graph.find_descendants("tabletop.ui")
    order = TopologicalSorter(
        {module: graph.find_modules_directly_imported_by(module) & screens for module in screens}
    )
    assert set(order.static_order()) == screens
