/* Runs each target on its seeds, whole and cut short, and on all that fuzzing has ever found. */

#include "config.h"

#include "mg-fuzz.h"

#define N_CUTS 40

static guint
replay_folder (const MgFuzzTarget *target, const char *kind, guint n_cuts)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", kind, target->name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_files = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *data = NULL;
      gsize size;

      g_test_message ("%s", path);
      g_assert_true (g_file_get_contents (path, &data, &size, NULL));
      for (guint i = 1; i <= n_cuts; i++)
        {
          g_autoptr (GBytes) bytes = g_bytes_new (data, size * i / n_cuts);

          target->run (bytes, target->file_name);
        }
    }

  return n_files;
}

static void
test_replay (gconstpointer target)
{
  guint n_seeds = replay_folder (target, "seeds", N_CUTS);

  g_assert_cmpuint (n_seeds, >, 0);
  replay_folder (target, "findings", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const MgFuzzTarget *target = mg_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/replay/", target->name, NULL);

      g_test_add_data_func (path, target, test_replay);
    }

  return g_test_run ();
}
