#include "config.h"

#include "app/mg-document.h"
#include "model/mg-edits.h"
#include "model/mg-pins.h"

/* One size settles within a commit, and the other on a worker thread. */
#define SMALL 5
#define LARGE 400

static MgDocument *
document_new (guint n_puzzles)
{
  g_autoptr (MgOutline) blank = mg_outline_new (1);
  g_autoptr (MgBuilder) builder = mg_outline_edit (blank);
  g_autoptr (GPtrArray) no_packs = g_ptr_array_new ();
  g_autoptr (MgOutline) outline = NULL;

  for (guint i = 0; i < n_puzzles; i++)
    {
      g_autofree char *id = g_strdup_printf ("p%u", i);

      mg_record_add (builder, "puzzles", id);
    }
  outline = mg_builder_seal (builder);

  return mg_document_new (outline, no_packs);
}

static void
wait_until_idle (MgDocument *document)
{
  while (mg_document_get_job_label (document) != NULL || !mg_document_is_settled (document) ||
         mg_document_get_report (document)->adventure != mg_document_get_adventure (document))
    g_main_context_iteration (NULL, TRUE);
}

/* Workers hold the document, so it goes only when the last has come back. */
static void
assert_finalizes (MgDocument *document)
{
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  g_object_unref (document);
  while (g_atomic_pointer_get (&document) != NULL)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
}

static void
add_puzzle (MgDocument *document)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);

  g_free (mg_builder_add_puzzle (builder, "New", NULL, NULL));
  mg_document_commit (document, builder, "Add", NULL);
}

static void
type_title (MgDocument *document, const char *title)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (document);

  mg_builder_pin_text (builder, "", "title", title);
  mg_document_commit (document, builder, "Rename", "title");
}

static const char *
get_text (MgDocument *document, const char *member)
{
  return mg_record_get_text (mg_document_get_outline (document), member);
}

static void
test_layout_joins_its_edit (gconstpointer size)
{
  guint n_puzzles = GPOINTER_TO_UINT (size);
  MgDocument *document = document_new (n_puzzles);
  const MgOutline *first = mg_document_get_outline (document);

  g_assert_false (mg_document_is_modified (document));
  add_puzzle (document);
  add_puzzle (document);
  wait_until_idle (document);
  g_assert_true (mg_document_is_modified (document));
  g_assert_cmpint (mg_document_get_adventure (document)->puzzles[n_puzzles + 1].position, ==,
                   MG_STATE_GENERATED);

  mg_document_undo (document);
  wait_until_idle (document);
  g_assert_cmpint (mg_document_get_adventure (document)->puzzles[n_puzzles].position, ==,
                   MG_STATE_GENERATED);
  g_assert_cmpstr (mg_document_get_redo_label (document), ==, "Add");

  mg_document_undo (document);
  g_assert_true (mg_document_get_outline (document) == first);
  g_assert_false (mg_document_is_modified (document));
  g_assert_null (mg_document_get_undo_label (document));

  assert_finalizes (document);
}

static void
test_late_layout_is_no_change (void)
{
  MgDocument *document = document_new (LARGE);
  g_autoptr (MgOutline) written = NULL;

  add_puzzle (document);
  written = mg_record_ref (mg_document_get_outline (document));
  wait_until_idle (document);
  mg_document_set_saved (document, written);
  g_assert_false (mg_document_is_modified (document));

  assert_finalizes (document);
}

static void
test_typing_is_one_step (void)
{
  MgDocument *document = document_new (SMALL);

  type_title (document, "A");
  type_title (document, "AB");
  mg_document_set_saved (document, mg_document_get_outline (document));
  type_title (document, "ABC");
  type_title (document, "ABCD");

  mg_document_undo (document);
  g_assert_cmpstr (get_text (document, "title"), ==, "AB");
  g_assert_false (mg_document_is_modified (document));
  mg_document_undo (document);
  g_assert_null (get_text (document, "title"));

  assert_finalizes (document);
}

static void
test_selection_loses_what_is_deleted (void)
{
  MgDocument *document = document_new (SMALL);
  g_autoptr (MgBuilder) builder = mg_document_edit (document);

  mg_document_select_puzzles (document, (const char *[]){ "p0", "p1", "p1", "absent", NULL });
  g_assert_cmpuint (mg_document_count_selected (document), ==, 2);

  mg_builder_delete (builder, (const char *[]){ "puzzles/p0", NULL });
  mg_document_commit (document, builder, "Delete", NULL);
  g_assert_cmpstrv (mg_document_get_selection (document), ((const char *[]){ "puzzles/p1", NULL }));

  mg_document_toggle_selected (document, "puzzles/p1");
  g_assert_false (mg_document_has_selected_puzzles (document));

  assert_finalizes (document);
}

static MgOutline *
copy_title_to_notes (MgJob *job, GError **error)
{
  g_autoptr (MgBuilder) builder = mg_outline_edit (job->outline);

  mg_builder_pin_text (builder, "", "notes", mg_record_get_text (job->outline, "title"));

  return mg_builder_seal (builder);
}

static void
test_stale_job_runs_again (void)
{
  MgDocument *document = document_new (SMALL);

  type_title (document, "before");
  mg_document_run (document, "Copy", copy_title_to_notes, NULL, NULL);
  type_title (document, "after");
  wait_until_idle (document);

  g_assert_cmpstr (get_text (document, "title"), ==, "after");
  g_assert_cmpstr (get_text (document, "notes"), ==, "after");
  g_assert_cmpstr (mg_document_get_undo_label (document), ==, "Copy");

  assert_finalizes (document);
}

static MgOutline *
refuse (MgJob *job, GError **error)
{
  g_ptr_array_add (job->culprits, g_strdup ("puzzles/p2"));
  g_set_error_literal (error, MG_ERROR, MG_ERROR_NO_COMPLETION, "No");

  return NULL;
}

static void
test_cancelled_job_leaves_no_trace (void)
{
  MgDocument *document = document_new (SMALL);

  type_title (document, "title");
  mg_document_run (document, "Copy", copy_title_to_notes, g_strdup ("data"), g_free);
  mg_document_run (document, "Copy", copy_title_to_notes, g_strdup ("data"), g_free);
  mg_document_cancel_jobs (document);
  g_assert_null (mg_document_get_job_label (document));

  mg_document_run (document, "Refuse", refuse, NULL, NULL);
  wait_until_idle (document);
  g_assert_null (get_text (document, "notes"));
  g_assert_true (mg_document_is_selected (document, "puzzles/p2"));
  g_assert_cmpstr (mg_document_get_undo_label (document), ==, "Rename");

  assert_finalizes (document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_data_func ("/document/layout-joins-its-edit/small", GUINT_TO_POINTER (SMALL),
                        test_layout_joins_its_edit);
  g_test_add_data_func ("/document/layout-joins-its-edit/large", GUINT_TO_POINTER (LARGE),
                        test_layout_joins_its_edit);
  g_test_add_func ("/document/late-layout-is-no-change", test_late_layout_is_no_change);
  g_test_add_func ("/document/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/document/selection-loses-what-is-deleted",
                   test_selection_loses_what_is_deleted);
  g_test_add_func ("/document/stale-job-runs-again", test_stale_job_runs_again);
  g_test_add_func ("/document/cancelled-job-leaves-no-trace", test_cancelled_job_leaves_no_trace);

  return g_test_run ();
}
