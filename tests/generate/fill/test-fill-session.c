/* Random edits, fills, undos, saves and loads: no generator changes the designer's part, and undo
 * is exact. MACGUFFIN_SEEDS asks for more sessions. */

#include "config.h"

#include "formats/mg-outline-file.h"
#include "formats/mg-packs.h"
#include "generate/fill/mg-fill.h"
#include "model/mg-edits.h"
#include "model/mg-history.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"

#define SESSIONS 10
#define STEPS 40

typedef struct
{
  MgSeed seed;
  GPtrArray *packs;
  MgHistory *history;
  GPtrArray *files; /* the bytes of each step that can be undone */
} Session;

static const MgRecord *
pick (Session *session, const MgRecord *parent, const char *list)
{
  guint count = parent != NULL ? mg_record_count (parent, list) : 0;

  return count > 0 ? mg_record_nth (parent, list, mg_seed_below (&session->seed, count)) : NULL;
}

static void
edit_port (Session *session, MgBuilder *builder, const MgRecord *puzzle)
{
  static const char *const domains[] = { "key", "tool", "item", "food | drink" };
  const char *side = mg_seed_below (&session->seed, 2) ? "needs" : "gives";
  const MgRecord *port = pick (session, puzzle, side);
  g_autofree char *path = NULL;
  g_autofree char *item = NULL;

  if (port == NULL)
    {
      g_free (mg_builder_add_port (builder, mg_record_get_id (puzzle), side));
      return;
    }

  path = mg_path_new ("puzzles", mg_record_get_id (puzzle), side, mg_record_get_id (port), NULL);
  if (g_str_equal (side, "gives"))
    mg_builder_pin_text (builder, path, "item",
                         item = mg_builder_add_item (builder, "thing", NULL));
  else
    mg_builder_pin_text (builder, path, "domain",
                         domains[mg_seed_below (&session->seed, G_N_ELEMENTS (domains))]);
}

static void
edit_puzzle (Session *session, MgBuilder *builder, const MgOutline *outline, const MgRecord *puzzle)
{
  const char *ids[] = { mg_record_get_id (puzzle), NULL };
  const MgRecord *other = pick (session, outline, "puzzles"),
                 *link = pick (session, outline, "links");
  const MgRecord *template = pick (session, session->packs->pdata[0], "templates");
  g_autofree char *path = mg_path_new ("puzzles", ids[0], NULL);
  g_autofree char *link_path = link ? mg_path_new ("links", mg_record_get_id (link), NULL) : NULL;

  switch (mg_seed_below (&session->seed, 9))
    {
    case 0:
      if (other != puzzle)
        g_free (mg_builder_link (builder, ids[0], NULL, mg_record_get_id (other), NULL));
      break;
    case 1:
      mg_builder_keep (builder, ids);
      break;
    case 2:
      mg_builder_delete (builder, (const char *[]){ path, NULL });
      break;
    case 3:
      mg_builder_delete (builder, (const char *[]){ link_path, NULL });
      break;
    case 4:
      mg_builder_pin_text (builder, path, "title", "Renamed");
      break;
    case 5:
      mg_builder_adopt (builder, template);
      mg_builder_pin_text (builder, path, "template", mg_record_get_id (template));
      break;
    case 6:
      mg_builder_pin (builder, path, "optional", g_variant_new_boolean (TRUE));
      break;
    case 7:
      if (link_path != NULL)
        g_strfreev (mg_builder_insert_blanks (builder, link_path, 1));
      break;
    default:
      edit_port (session, builder, puzzle);
    }
}

static MgOutline *
edit (Session *session, const MgOutline *outline)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (outline);
  const MgRecord *puzzle = pick (session, outline, "puzzles");
  guint kind = mg_seed_below (&session->seed, 10);

  if (kind == 0)
    mg_builder_pin (builder, "growth", "puzzles",
                    g_variant_new_int64 (10 + mg_seed_below (&session->seed, 20)));
  else if (kind == 1)
    mg_builder_pin (builder, "growth", "acts",
                    g_variant_new_int64 (1 + mg_seed_below (&session->seed, 3)));
  else if (kind == 2 || puzzle == NULL)
    g_free (mg_builder_add_puzzle (builder, mg_seed_below (&session->seed, 2) ? "Own" : NULL, NULL,
                                   NULL));
  else
    edit_puzzle (session, builder, outline, puzzle);

  return mg_builder_seal (builder);
}

static void
assert_same_file (const MgOutline *outline, const MgOutline *other)
{
  g_autoptr (GBytes) first = mg_outline_write (outline);
  g_autoptr (GBytes) second = mg_outline_write (other);

  if (g_bytes_equal (first, second))
    return;

  g_printerr ("%.*s\n", (int) g_bytes_get_size (first),
              (const char *) g_bytes_get_data (first, NULL));
  g_printerr ("%.*s\n", (int) g_bytes_get_size (second),
              (const char *) g_bytes_get_data (second, NULL));
  g_assert_not_reached ();
}

/* NULL if the pins leave no completion. */
static MgOutline *
generate (Session *session, MgOutline *outline)
{
  guint kind = mg_seed_below (&session->seed, 5);
  const MgRecord *puzzle = kind == 0 ? pick (session, outline, "puzzles") : NULL;
  MgFillOptions options = { TRUE, (guint32) mg_record_get_integer (outline, "seed"),
                            .reroll = kind == 1 };
  g_autoptr (MgOutline) before = mg_outline_strip (outline);
  g_autoptr (MgOutline) after = NULL;
  g_autoptr (MgOutline) again = NULL;
  g_autoptr (GError) error = NULL;
  MgOutline *generated =
    puzzle != NULL
      ? mg_fill_reroll_puzzles (outline, session->packs,
                                (const char *[]){ mg_record_get_id (puzzle), NULL }, NULL, &error)
      : mg_fill (outline, session->packs, &options, NULL, NULL, &error);

  if (generated == NULL)
    {
      g_test_message ("%s", error->message);
      g_assert_true (error->domain == MG_ERROR);
      return NULL;
    }

  after = mg_outline_strip (generated);
  assert_same_file (before, after);
  if (puzzle != NULL)
    return generated;

  again = mg_fill (generated, session->packs, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  assert_same_file (generated, again);

  return generated;
}

static MgOutline *
reopen (const MgOutline *outline)
{
  g_autoptr (GBytes) bytes = mg_outline_write (outline);
  g_autoptr (GError) error = NULL;
  MgOutline *reopened = mg_outline_read (bytes, "session", NULL, &error);

  g_assert_no_error (error);
  assert_same_file (outline, reopened);

  return reopened;
}

static void
undo (Session *session)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!mg_history_undo (session->history))
    return;

  bytes = mg_outline_write (mg_history_get_outline (session->history));
  g_assert_true (g_bytes_equal (bytes, session->files->pdata[session->files->len - 1]));
  g_ptr_array_remove_index (session->files, session->files->len - 1);
}

static void
take_step (Session *session)
{
  MgOutline *outline = mg_history_get_outline (session->history);
  g_autoptr (GBytes) file = mg_outline_write (outline);
  g_autoptr (MgOutline) next = NULL;
  guint kind = mg_seed_below (&session->seed, 10);

  if (kind == 0)
    undo (session);
  else
    next = kind == 1  ? reopen (outline)
           : kind < 5 ? generate (session, outline)
                      : edit (session, outline);

  if (next == NULL || next == outline)
    return;

  g_ptr_array_add (session->files, g_steal_pointer (&file));
  mg_history_push (session->history, next, "Step", NULL);
}

static void
test_session (gconstpointer seed)
{
  g_autoptr (MgOutline) start = mg_outline_new (GPOINTER_TO_UINT (seed));
  g_autoptr (GPtrArray) packs = mg_outline_load_packs (start, NULL);
  g_autoptr (MgHistory) history = mg_history_new (start);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  Session session = { GPOINTER_TO_UINT (seed), packs, history, files };

  for (guint i = 0; i < STEPS; i++)
    take_step (&session);

  for (guint i = files->len; i > 0; i--)
    undo (&session);
  g_assert_true (mg_history_get_outline (history) == start);
}

int
main (int argc, char **argv)
{
  const char *seeds = g_getenv ("MACGUFFIN_SEEDS");

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < (seeds != NULL ? g_ascii_strtoull (seeds, NULL, 10) : SESSIONS); i++)
    {
      g_autofree char *name = g_strdup_printf ("/fill/session/%u", i);

      g_test_add_data_func (name, GUINT_TO_POINTER (i), test_session);
    }

  return g_test_run ();
}
