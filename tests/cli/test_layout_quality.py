"""The drawings of the layout command, as the referee scores their exports."""

from command import CommandTest, load

# The referee is on the path once the module above is loaded.
from compare_layout import measure_export  # isort: skip
from make_chart import make_chart  # isort: skip

FAULTS = ("crowded_boxes", "through_boxes", "covered_labels", "loose_ends", "upward")


class LayoutQuality(CommandTest):
    def lay_out(self, source):
        (self.folder / "chart.dot").write_text(source)
        self.run_cli("layout", "chart.dot", "-o", "chart.macguffin")
        figures = measure_export(self.export("chart.macguffin", "--draft"))
        self.assertEqual({fault: figures[fault] for fault in FAULTS if figures[fault]}, {})
        return figures

    def test_half_of_dots_crossings(self):
        # Graphviz 2.43 draws this chart with 31 crossings.
        self.assertLessEqual(self.lay_out(make_chart(300, 1))["crossings"], 31 / 2)

    def test_hub_has_no_crossing(self):
        links = "".join(f"hub -> p{i} -> end;" for i in range(120))
        self.assertEqual(self.lay_out(f"digraph {{ {links} }}")["crossings"], 0)

    def test_second_run_changes_nothing(self):
        self.lay_out(make_chart(20, 2))
        for options in ([], ["--fresh"]):
            self.run_cli("layout", "chart.macguffin", "-o", "again.macguffin", *options)
            self.assertEqual(load(self.folder / "again.macguffin"), load(self.folder / "chart.macguffin"))
