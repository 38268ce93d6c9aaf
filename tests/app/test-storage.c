#include "config.h"

#include "app/mg-storage.h"
#include "model/mg-pins.h"

#include <glib/gstdio.h>

#define OUTLINE(title)                                                                             \
  "{\"format\": \"macguffin-outline\", \"version\": 1, \"packs\": [], \"title\": \"" title "\"}"

static GFile *
write_file (const char *name, const char *text)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));

  return file;
}

static void
assert_file_has (GFile *file, const char *part)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  g_assert_nonnull (strstr (text, part));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

static MgStorage *
open_storage (GFile *file, MgSavedDraft *draft)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *notices = NULL;
  MgStorage *storage;

  mg_storage_open_async (file, draft, NULL, keep_result, &result);
  storage = mg_storage_open_finish (await (&result), &notices, &error);
  g_assert_no_error (error);

  return storage;
}

/* Returns what went wrong, or NULL. */
static GError *
save (MgStorage *storage, GFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;
  GError *error = NULL;

  mg_storage_save_async (storage, file, keep_result, &result);
  mg_storage_save_finish (storage, await (&result), &error);

  return error;
}

static void
set_title (MgStorage *storage, const char *title)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (mg_storage_get_document (storage));

  mg_builder_pin_text (builder, "", "title", title);
  mg_document_commit (mg_storage_get_document (storage), builder, "Rename", NULL);
}

static gboolean
is_modified (MgStorage *storage)
{
  return mg_document_is_modified (mg_storage_get_document (storage));
}

static void
test_saves_happen_in_turn (void)
{
  g_autoptr (GFile) file = write_file ("a.macguffin", OUTLINE ("first"));
  g_autoptr (MgStorage) storage = open_storage (file, NULL);

  set_title (storage, "second");
  mg_storage_save_async (storage, NULL, NULL, NULL);
  set_title (storage, "third");
  g_assert_null (save (storage, NULL));

  assert_file_has (file, "third");
  g_assert_false (is_modified (storage));
}

static void
test_edit_during_save_stays_unsaved (void)
{
  g_autoptr (GFile) file = write_file ("a.macguffin", OUTLINE ("first"));
  g_autoptr (MgStorage) storage = open_storage (file, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  mg_storage_save_async (storage, NULL, keep_result, &result);
  set_title (storage, "second");
  g_assert_true (mg_storage_save_finish (storage, await (&result), NULL));
  g_assert_true (is_modified (storage));
}

static void
test_failed_save_changes_nothing (void)
{
  g_autoptr (GFile) file = write_file ("a.macguffin", OUTLINE ("first"));
  g_autoptr (GFile) nowhere = g_file_get_child (file, "b.macguffin");
  g_autoptr (MgStorage) storage = open_storage (file, NULL);
  g_autoptr (GError) error = NULL;

  set_title (storage, "second");
  error = save (storage, nowhere);
  g_assert_nonnull (error);
  g_assert_true (is_modified (storage));
  g_assert_cmpstr (mg_storage_get_name (storage), ==, "a.macguffin");
}

static void
test_import_spares_its_source (void)
{
  g_autoptr (GFile) file = write_file ("chart.dot", "digraph { a -> b }");
  g_autoptr (GFile) alias = g_file_new_build_filename (g_get_home_dir (), "alias", NULL);
  g_autoptr (MgStorage) storage = open_storage (file, NULL);
  g_autofree char *name = mg_storage_suggest_name (storage, ".macguffin");
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_storage_get_origin (storage)->file);
  g_assert_cmpstr (name, ==, "chart.macguffin");

  g_assert_true (g_file_make_symbolic_link (alias, "chart.dot", NULL, NULL));
  error = save (storage, alias);
  g_assert_error (error, MG_ERROR, MG_ERROR_INVALID);
  assert_file_has (file, "digraph");
}

static void
test_draft_remembers_the_file_as_it_was (void)
{
  g_autoptr (GFile) file = write_file ("a.macguffin", OUTLINE ("first"));
  g_autoptr (MgStorage) storage = open_storage (file, NULL);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GError) error = NULL;

  set_title (storage, "mine");
  mg_storage_close (storage, TRUE);
  mg_saved_drafts_flush ();
  drafts = mg_saved_draft_find_orphans ();
  g_assert_cmpuint (drafts->len, ==, 0);

  g_clear_object (&storage);
  while (drafts->len == 0)
    {
      g_main_context_iteration (NULL, FALSE);
      g_ptr_array_unref (drafts);
      drafts = mg_saved_draft_find_orphans ();
    }

  g_object_unref (write_file ("a.macguffin", OUTLINE ("theirs")));
  storage = open_storage (NULL, drafts->pdata[0]);
  g_assert_true (is_modified (storage));
  error = save (storage, NULL);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_file_has (file, "theirs");

  g_assert_null (save (storage, file));
  assert_file_has (file, "mine");

  mg_saved_drafts_flush ();
  g_ptr_array_unref (drafts);
  drafts = mg_saved_draft_find_orphans ();
  g_assert_cmpuint (drafts->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/storage/saves-happen-in-turn", test_saves_happen_in_turn);
  g_test_add_func ("/storage/edit-during-save-stays-unsaved", test_edit_during_save_stays_unsaved);
  g_test_add_func ("/storage/failed-save-changes-nothing", test_failed_save_changes_nothing);
  g_test_add_func ("/storage/import-spares-its-source", test_import_spares_its_source);
  g_test_add_func ("/storage/draft-remembers-the-file-as-it-was",
                   test_draft_remembers_the_file_as_it_was);

  return g_test_run ();
}
