/* What the tests of the importers share: an outline told in a few lines of text. */

#pragma once

#include "formats/import/mg-import.h"

static inline MgOutline *
import_text (const char *name, const char *text, GPtrArray *notices, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return mg_import (bytes, name, notices, error);
}

static inline MgOutline *
import_well (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  MgOutline *outline = import_text (name, text, NULL, &error);

  g_assert_no_error (error);
  return outline;
}

static inline const char *
text_in (const MgOutline *outline, const char *list, const char *id, const char *member)
{
  const MgRecord *record = mg_record_find (outline, list, id);

  g_assert_nonnull (record);
  return mg_record_get_text (record, member);
}

static inline void
tell_puzzle (GString *told, const MgOutline *outline, const MgRecord *puzzle)
{
  const char *act = mg_record_get_text (puzzle, "act");

  g_string_append (told, mg_record_get_pinned_text (puzzle, "title"));
  if (act != NULL)
    g_string_append_printf (told, " (%s)", text_in (outline, "acts", act, "title"));
  if (mg_record_get_text (puzzle, "color") != NULL)
    g_string_append_printf (told, " %s", mg_record_get_text (puzzle, "color"));
}

static inline void
tell_link (GString *told, const MgOutline *outline, const MgRecord *link)
{
  const char *item = mg_record_get_text (mg_link_find_port (link, outline, "gives"), "item");

  g_assert_nonnull (mg_link_find_port (link, outline, "needs"));
  g_string_append_printf (told, "%s>%s",
                          text_in (outline, "puzzles", mg_record_get_text (link, "from"), "title"),
                          text_in (outline, "puzzles", mg_record_get_text (link, "to"), "title"));
  if (item != NULL)
    g_string_append_printf (told, ":%s", text_in (outline, "items", item, "name"));
}

/* “A (Act) #rrggbb, B | A>B:item | a notice” */
static inline char *
tell (const MgOutline *outline, GPtrArray *notices)
{
  GString *told = g_string_new (NULL);

  for (guint i = 0; i < mg_record_count (outline, "puzzles"); i++)
    tell_puzzle (g_string_append (told, i > 0 ? ", " : ""), outline,
                 mg_record_nth (outline, "puzzles", i));
  for (guint i = 0; i < mg_record_count (outline, "links"); i++)
    tell_link (g_string_append (told, i > 0 ? ", " : " | "), outline,
               mg_record_nth (outline, "links", i));
  for (guint i = 0; i < notices->len; i++)
    g_string_append_printf (told, " | %s", (const char *) notices->pdata[i]);

  return g_string_free (told, FALSE);
}

static inline void
assert_imports (const char *name, const char *text, const char *expected)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgOutline) outline = import_text (name, text, notices, &error);
  g_autofree char *told = NULL;

  g_assert_no_error (error);
  told = tell (outline, notices);
  g_assert_cmpstr (told, ==, expected);
}

/* @pattern has “*” for what does not matter. */
static inline void
assert_fault (const GError *error, MgError code, const char *pattern)
{
  g_assert_error (error, MG_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);
}

static inline void
assert_refuses (const char *name, const char *text, MgError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import_text (name, text, NULL, &error));
  assert_fault (error, code, pattern);
}

/* Appends @piece @n times, with the count in place of each “%”. */
static inline void
append_numbered (GString *text, const char *piece, guint n)
{
  for (guint i = 0; i < n; i++)
    for (const char *c = piece; *c != '\0'; c++)
      if (*c == '%')
        g_string_append_printf (text, "%u", i);
      else
        g_string_append_c (text, *c);
}
