/* libFuzzer's way into the target that MG_FUZZ_TARGET names. */

#include "config.h"

#include "mg-fuzz.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const MgFuzzTarget *target = mg_fuzz_targets;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("MG_FUZZ_TARGET")) != 0)
    target++;
  if (target->name == NULL)
    g_error ("Set MG_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  target->run (bytes, target->file_name);
  return 0;
}
