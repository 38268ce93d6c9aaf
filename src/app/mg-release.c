#include "config.h"

#include "app/mg-release.h"

#include <gio/gio.h>

static void
drop_task_data (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_set_task_data (task, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

void
mg_release_in_thread (gpointer data, GDestroyNotify release)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (data != NULL && release != NULL);

  task = g_task_new (NULL, NULL, NULL, NULL);
  g_task_set_task_data (task, data, release);
  g_task_run_in_thread (task, drop_task_data);
}
