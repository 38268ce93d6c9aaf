/* macguffin-cli: reads the command line, runs a command, and turns its outcome into a status. */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/mg-commands.h"
#include "cli/mg-print-report.h"
#include "model/mg-limits.h"
#include "model/mg-locale.h"

typedef enum
{
  STATUS_DONE,
  STATUS_UNSOUND,
  STATUS_BAD_CALL,
  STATUS_OUT_OF_BUDGET,
} Status;

static MgRequest request;
static GStrv inputs;
static char *output_name, *log_name;

static gboolean
parse_number (const char *option, const char *text, gpointer user_data, GError **error)
{
  gboolean is_seed = g_str_equal (option, "--seed");
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, !is_seed, is_seed ? G_MAXUINT32 : MG_MAX_PUZZLES,
                                   &number, error))
    {
      g_prefix_error (error, "%s: ", option);
      return FALSE;
    }

  request.export.fill.has_seed |= is_seed;
  *(is_seed ? &request.export.fill.seed : &request.export.fill.puzzles) = number;

  return TRUE;
}

static gboolean
parse_variant (const char *option, const char *text, gpointer user_data, GError **error)
{
  request.export.variant = g_intern_string (option + strlen ("--"));

  return TRUE;
}

static gboolean
parse_map_id (const char *option, const char *text, gpointer user_data, GError **error)
{
  request.export.map = g_intern_string (text);

  return TRUE;
}

static const GOptionEntry input_options[] = {
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &inputs, NULL, N_ ("IN") },
  { NULL },
};

static const GOptionEntry output_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_name, N_ ("The file to write"), N_ ("OUT") },
  { NULL },
};

static const GOptionEntry generator_options[] = {
  { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_number, N_ ("Use this seed, and store it"), "N" },
  { "puzzles", 0, 0, G_OPTION_ARG_CALLBACK, parse_number, N_ ("Grow to this many puzzles"), "N" },
  { "reroll", 0, 0, G_OPTION_ARG_NONE, &request.export.fill.reroll,
    N_ ("Drop what was generated first") },
  { "no-grow", 0, 0, G_OPTION_ARG_NONE, &request.export.fill.no_grow,
    N_ ("Add no puzzle, port or link") },
  { NULL },
};

static const GOptionEntry fill_options[] = {
  { "log", 0, 0, G_OPTION_ARG_FILENAME, &log_name, N_ ("List every decision in a file"),
    N_ ("FILE") },
  { NULL },
};

static const GOptionEntry layout_options[] = {
  { "fresh", 0, 0, G_OPTION_ARG_NONE, &request.fresh, N_ ("Arrange all that is not pinned") },
  { NULL },
};

static const GOptionEntry check_options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_ ("Print JSON") },
  { NULL },
};

static const GOptionEntry export_options[] = {
  { "draft", 0, 0, G_OPTION_ARG_NONE, &request.export.draft,
    N_ ("Fill nothing, and write whatever is there") },
  { "tiled", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, parse_variant,
    N_ ("Spread a PDF over sheets of paper") },
  { "map", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, parse_variant,
    N_ ("Draw a map of the world instead of the chart") },
  { "map-id", 0, 0, G_OPTION_ARG_CALLBACK, parse_map_id,
    N_ ("Which map to write, if not the first"), N_ ("ID") },
  { NULL },
};

typedef struct
{
  const char *name;
  const char *summary;
  MgCommandFunc run;
  const GOptionEntry *options[4];
} Command;

static const Command commands[] = {
  { "fill",
    N_ ("Fill in what is open"),
    mg_command_fill,
    { output_options, generator_options, fill_options } },
  { "layout",
    N_ ("Place what has no position"),
    mg_command_layout,
    { output_options, layout_options } },
  { "check", N_ ("List the problems and the pacing figures"), mg_command_check, { check_options } },
  { "export",
    N_ ("Complete a copy, and write it in the format of OUT’s extension"),
    mg_command_export,
    { output_options, export_options, generator_options } },
};

static void
print_usage (void (*print) (const char *format, ...))
{
  print ("%s\n\n", _ ("Usage: macguffin-cli COMMAND IN [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    print ("  %-8s%s\n", commands[i].name, _ (commands[i].summary));
  print ("\n%s\n", _ ("IN is an outline, or a chart in DOT, GraphML, draw.io, Mermaid or CSV.\n"
                      "For a command’s options, run “macguffin-cli COMMAND --help”."));
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, cause);

  return FALSE;
}

static gboolean
parse_options (const Command *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *name = g_strconcat ("macguffin-cli ", command->name, NULL);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, input_options, GETTEXT_PACKAGE);
  for (guint i = 0; command->options[i] != NULL; i++)
    g_option_context_add_main_entries (context, command->options[i], GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (inputs == NULL || g_strv_length (inputs) != 1)
    return refuse (error, _ ("Name one file to read."));

  if (command->options[0] == output_options && output_name == NULL)
    return refuse (error, _ ("Name the file to write, with -o."));

  return TRUE;
}

/* A file by its path alone: asking GIO's modules about it would double the time to start. */
static GFile *
get_file (const char *path)
{
  return path != NULL ? g_vfs_get_file_for_path (g_vfs_get_local (), path) : NULL;
}

static gboolean
is_same_file (GFile *file, GFile *other)
{
  g_autofree char *path = realpath (g_file_peek_path (file), NULL);
  g_autofree char *other_path = other != NULL ? realpath (g_file_peek_path (other), NULL) : NULL;

  return other != NULL &&
         (g_file_equal (file, other) || (path != NULL && g_strcmp0 (path, other_path) == 0));
}

static gboolean
run (const Command *command, GError **error)
{
  g_autoptr (GFile) input = get_file (inputs[0]);
  g_autoptr (GFile) output = get_file (output_name);
  g_autoptr (GFile) log = get_file (log_name);
  g_autofree char *shown = g_filename_display_name (inputs[0]);
  g_autoptr (MgOpened) opened = mg_open (input, NULL, error);
  gboolean done;

  if (opened == NULL)
    return FALSE;

  if (opened->imported && is_same_file (input, output))
    return refuse (error, _ ("An import never overwrites its source. Name another file to write."));

  if (log != NULL && (is_same_file (log, input) || is_same_file (log, output)))
    return refuse (error, _ ("The log needs a file of its own."));

  request.input = opened;
  request.output = output;
  request.log = log;
  request.export.fill.log = log != NULL;

  mg_print_notices (opened->notices);
  done = command->run (&request, error);
  if (*error != NULL && (*error)->domain == MG_ERROR)
    g_prefix_error (error, "%s: ", shown);

  return done;
}

static Status
report_failure (const GError *error)
{
  if (error == NULL)
    return STATUS_UNSOUND;

  g_printerr ("%s: %s\n", _ ("error"), error->message);

  if (g_error_matches (error, MG_ERROR, MG_ERROR_OUT_OF_BUDGET))
    return STATUS_OUT_OF_BUDGET;

  if (g_error_matches (error, MG_ERROR, MG_ERROR_NO_COMPLETION) ||
      g_error_matches (error, MG_ERROR, MG_ERROR_UNSOUND))
    return STATUS_UNSOUND;

  return STATUS_BAD_CALL;
}

/* GLib would turn the designer's own words into question marks under LC_ALL=C. */
static void
print_out (const char *text)
{
  fputs (text, stdout);
}

static void
print_err (const char *text)
{
  fputs (text, stderr);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  const char *word = argc > 1 ? argv[1] : "";

  mg_locale_init ();
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_err);

  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    if (g_str_equal (word, command->name))
      return parse_options (command, argc - 1, argv + 1, &error) && run (command, &error)
               ? STATUS_DONE
               : report_failure (error);

  if (g_str_equal (word, "--version"))
    g_print ("macguffin-cli %s\n", PACKAGE_VERSION);
  else if (g_str_equal (word, "--help") || g_str_equal (word, "-h"))
    print_usage (g_print);
  else
    {
      print_usage (g_printerr);
      return STATUS_BAD_CALL;
    }

  return STATUS_DONE;
}
