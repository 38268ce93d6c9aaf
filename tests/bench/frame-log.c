/* Preloaded into the editor by frames.py. After each frame of its first window, it appends a
 * line to the file $MACGUFFIN_FRAME_LOG: the time, the main thread's CPU time and the process's. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>

#define POLL_MS 2

static double
read_clock (clockid_t id)
{
  struct timespec now;

  clock_gettime (id, &now);

  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

/* The frame clock also ticks for events that draw nothing. */
static gboolean rendered;

static gboolean
note_rendering (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  rendered = TRUE;

  return TRUE;
}

static void
log_frame (GdkFrameClock *clock, FILE *file)
{
  if (!rendered)
    return;

  rendered = FALSE;
  fprintf (file, "%f %f %f\n", read_clock (CLOCK_MONOTONIC), read_clock (CLOCK_THREAD_CPUTIME_ID),
           read_clock (CLOCK_PROCESS_CPUTIME_ID));
  fflush (file);
}

static gboolean
watch_first_window (gpointer data)
{
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);
  GdkFrameClock *clock = window != NULL ? gtk_widget_get_frame_clock (window) : NULL;

  if (clock == NULL)
    return G_SOURCE_CONTINUE;

  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, note_rendering, NULL,
                              NULL);
  g_signal_connect_after (clock, "after-paint", G_CALLBACK (log_frame),
                          fopen (g_getenv ("MACGUFFIN_FRAME_LOG"), "a"));

  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
start (void)
{
  g_timeout_add_full (G_PRIORITY_HIGH, POLL_MS, watch_first_window, NULL, NULL);
}
