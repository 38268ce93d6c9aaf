#include "config.h"

#include "import-checks.h"

static gboolean
import_items (MgBuilder *builder, const char *text, GPtrArray *notices, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mg_import_items (builder, bytes, "items.csv", notices, error);
}

static void
test_as_spreadsheets_save_it (void)
{
  assert_imports ("t.csv", "Puzzle,Needs,Gives,Act\nCafé,,Clé,One\n\"Open, then go\",Clé,,One\n",
                  "Café (One), Open, then go (One) | Café>Open, then go:Clé");
  assert_imports ("t.csv",
                  "\uFEFFsep=;\r\n"
                  "PUZZLE;NEEDS;GIVES;ACT;;\r\n"
                  "Café;-;Clé;One;;\r\n"
                  ";;;\r\n"
                  "Open, then go;CLÉ;;one",
                  "Café (One), Open, then go (One) | Café>Open, then go:Clé");
  assert_imports ("t.csv",
                  "My game, draft 2\r\rAct\tRewards\tTitle\tRequires\rOne\tClé\tCafé\rOne\t\tOpen, "
                  "then go\tClé\r",
                  "Café (One), Open, then go (One) | Café>Open, then go:Clé");
  assert_imports ("t.csv",
                  "\"name\", \"gives\", \"needs\", \"chapter\"\n"
                  "\"Café\", \"Clé\", \"\", \"One\"\n"
                  "\"Open,\n"
                  "then go\", , Clé, One",
                  "Café (One), Open, then go (One) | Café>Open, then go:Clé");
}

static void
test_lists (void)
{
  assert_imports ("t.csv", "```csv\npuzzle,needs,gives\nA,,key\npuzzle,needs,gives\nB,ＫＥＹ.\n```",
                  "A, B | A>B:key");
  assert_imports ("t.csv", "puzzle,needs,gives,depends on,Owner\nA,,\"x, y\"\nB,\"x; C\",,A\nC,y\n",
                  "A, B, C | A>B:x, C>B, A>B, A>C:y | Left out 1 column: “Owner”");
  assert_imports ("t.csv", "id,title,after\n1,\"Say \"\"hi\"\"\"\n2,\"Open\" it,1\n",
                  "Say \"hi\", \"Open\" it | Say \"hi\">\"Open\" it");
}

static void
test_ports (void)
{
  g_autoptr (MgOutline) outline =
    import_well ("t.csv", "puzzle,needs,gives\nA,,coin\nB,,coin\nC,coin;rope,cup\n");
  const MgRecord *c = mg_record_find (outline, "puzzles", "c");

  /* Either coin will do, nothing gives the rope yet, and nothing needs the cup. */
  g_assert_cmpuint (mg_record_count (outline, "links"), ==, 2);
  g_assert_cmpuint (mg_record_count (c, "needs"), ==, 2);
  g_assert_cmpstr (text_in (c, "needs", "rope", "domain"), ==, "#rope");
  g_assert_cmpstr (text_in (c, "gives", "cup", "item"), ==, "cup");
}

static void
test_faults (void)
{
  assert_refuses ("t.csv", "a,b\n1,2", MG_ERROR_INVALID, "t.csv:1: The table needs a header row*");
  assert_refuses ("t.csv", "puzzle,needs\nA,x,y", MG_ERROR_INVALID,
                  "t.csv:2: The row has more cells*");
  assert_refuses ("t.csv", "puzzle,needs\n\"A\nB,x", MG_ERROR_INVALID,
                  "t.csv:2: A quotation mark opens*");
  assert_refuses ("t.csv", "puzzle,after\n\"A\nB\"\nC,D", MG_ERROR_INVALID,
                  "t.csv:4: No puzzle is called “D”*");
  assert_refuses ("t.csv", "puzzle,after\nA\nA\nB,a", MG_ERROR_INVALID,
                  "t.csv:4: Several puzzles are called “a”*");
  assert_refuses ("t.csv", "id,puzzle\n1,A\n1,B", MG_ERROR_INVALID,
                  "t.csv:3: Two rows have the id “1”");
  assert_refuses ("t.csv", "puzzle,needs,Needs", MG_ERROR_INVALID,
                  "t.csv:1: Two columns are headed “Needs”*");
  assert_refuses ("t.csv", "puzzle,optional\nA,perhaps", MG_ERROR_INVALID,
                  "t.csv:2: The column “optional” cannot hold “perhaps”*");
}

static void
test_items (void)
{
  g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GVariant) expected =
    g_variant_ref_sink (g_variant_new_parsed ("{'shop-price': <int64 12>, 'code': <'007'>}"));
  g_autofree const char **tags = NULL;
  const MgRecord *key;

  g_assert_true (import_items (builder,
                               "Name;Kind;Tags;Reusable;Stock;Weight;Shop price;Code\n"
                               "{Old} key;Ability;metal, Very old, METAL;TRUE;3;0,5;12;007\nRope\n",
                               notices, NULL));
  g_assert_true (import_items (builder, "item,stock\n{OLD} key,4\n", notices, NULL));

  key = mg_record_find (builder, "items", "old-key");
  tags = mg_record_get_strings (key, "tags");
  g_assert_cmpuint (mg_record_count (builder, "items"), ==, 2);
  g_assert_cmpuint (notices->len, ==, 1);
  g_assert_cmpstr (mg_record_get_text (key, "name"), ==, "{{OLD} key");
  g_assert_cmpstr (mg_record_get_text (key, "kind"), ==, "ability");
  g_assert_cmpstrv (tags, ((const char *[]){ "metal", "very-old", NULL }));
  g_assert_true (mg_record_get_boolean (key, "reusable"));
  g_assert_cmpint (mg_record_get_integer (key, "stock"), ==, 4);
  g_assert_cmpfloat (mg_record_get_number (key, "weight"), ==, 0.5);
  g_assert_cmpvariant (mg_record_get (key, "vars"), expected);
}

static void
test_item_faults (void)
{
  static const char *const cases[][2] = {
    { "name;weight\nA;1,500", "items.csv:2: The column “weight” cannot hold “1,500”*" },
    { "name,stock\nA,2.5", "items.csv:2: The column “stock”*" },
    { "name,kind\nA,weapon", "items.csv:2: The column “kind”*" },
    { "name,id\nA,x\nB,x", "items.csv:3: Two rows have the id “x”" },
    { "name,tags\n,metal", "items.csv:2: The row has no name*" },
    { "", "items.csv:1: The table needs a header*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgBuilder) builder = mg_record_new (&mg_outline_type, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_false (import_items (builder, cases[i][0], NULL, &error));
      assert_fault (error, MG_ERROR_INVALID, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/import/tables/as-spreadsheets-save-it", test_as_spreadsheets_save_it);
  g_test_add_func ("/import/tables/lists", test_lists);
  g_test_add_func ("/import/tables/ports", test_ports);
  g_test_add_func ("/import/tables/faults", test_faults);
  g_test_add_func ("/import/tables/items", test_items);
  g_test_add_func ("/import/tables/item-faults", test_item_faults);

  return g_test_run ();
}
