#include "config.h"

#include "render/mg-captions.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATOR " · "

/* Words are translated once, as there may be 100,000 cards. */
struct _MgCaptions
{
  const MgAdventure *adventure;
  GString *text;
  GHashTable *places; /* from ids to names */
  const char *kinds[MG_PUZZLE_ENDING + 1];
  const char *goal, *start, *optional, *blank, *left_open, *alternative;
};

static GHashTable *
index_places (const MgOutline *outline)
{
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);
  const MgRecord *world = mg_record_find (outline, "world", NULL);

  for (guint i = 0; world != NULL && i < mg_record_count (world, "maps"); i++)
    {
      guint n_places;
      const MgRecord *const *places =
        mg_record_children (mg_record_nth (world, "maps", i), "places", &n_places);

      for (guint k = 0; k < n_places; k++)
        g_hash_table_insert (names, (gpointer) mg_record_get_id (places[k]),
                             (gpointer) mg_record_get_text (places[k], "name"));
    }

  return names;
}

MgCaptions *
mg_captions_new (const MgAdventure *adventure)
{
  MgCaptions *self = g_new0 (MgCaptions, 1);

  self->adventure = adventure;
  self->text = g_string_new (NULL);
  self->places = index_places (adventure->outline);
  self->kinds[MG_PUZZLE_CUTSCENE] = _ ("Cutscene");
  self->kinds[MG_PUZZLE_MILESTONE] = _ ("Milestone");
  self->kinds[MG_PUZZLE_ENDING] = _ ("Ending");
  self->goal = _ ("Goal");
  self->start = C_ ("a puzzle that needs nothing", "Start");
  self->optional = _ ("Optional");
  self->blank = _ ("Blank puzzle");
  self->left_open = _ ("Left for Fill");
  self->alternative = C_ ("on each of several links, any of which will do", "or");

  return self;
}

void
mg_captions_free (MgCaptions *self)
{
  g_string_free (self->text, TRUE);
  g_hash_table_unref (self->places);
  g_free (self);
}

static void
add (MgCaptions *self, const char *part)
{
  if (part == NULL)
    return;

  if (self->text->len > 0)
    g_string_append (self->text, SEPARATOR);
  g_string_append (self->text, part);
}

/* An id such as "old-mill" reads as "Old mill". */
static void
add_id (MgCaptions *self, const char *id)
{
  char *start;

  if (id == NULL)
    return;

  add (self, id);
  start = self->text->str + self->text->len - strlen (id);
  *start = g_ascii_toupper (*start);
  g_strdelimit (start, "-_", ' ');
}

static void
add_tags (MgCaptions *self, const MgRecord *puzzle)
{
  g_autofree const char **tags = NULL;

  if (mg_record_get_state (puzzle, "tags") == MG_STATE_OPEN)
    return;

  tags = mg_record_get_strings (puzzle, "tags");
  for (guint i = 0; tags[i] != NULL; i++)
    {
      add (self, "#");
      g_string_append (self->text, tags[i]);
    }
}

static const char *
finish (MgCaptions *self)
{
  return self->text->len > 0 ? self->text->str : NULL;
}

const char *
mg_captions_name_puzzle (MgCaptions *self, guint puzzle)
{
  const char *title = self->adventure->puzzles[puzzle].title;

  return title != NULL ? title : self->blank;
}

const char *
mg_captions_describe_puzzle (MgCaptions *self, guint index)
{
  const MgAdventure *adventure = self->adventure;
  const MgPuzzle *puzzle = &adventure->puzzles[index];
  const char *place =
    puzzle->place != NULL ? g_hash_table_lookup (self->places, puzzle->place) : NULL;

  g_string_truncate (self->text, 0);
  if (index == adventure->goal && puzzle->links_in.len > 0)
    add (self, self->goal);
  else if (puzzle->kind != MG_PUZZLE_PLAIN)
    add (self, self->kinds[puzzle->kind]);
  else if (puzzle->n_needs == 0 && puzzle->links_out.len > 0 && puzzle->state != MG_STATE_OPEN)
    add (self, self->start);

  if (puzzle->optional)
    add (self, self->optional);
  add_tags (self, puzzle->record);
  if (place != NULL)
    add (self, place);
  else if (puzzle->act == MG_NONE ||
           g_strcmp0 (puzzle->setting, adventure->acts[puzzle->act].setting) != 0)
    add_id (self, puzzle->setting);

  if (self->text->len == 0 && puzzle->state == MG_STATE_OPEN)
    add (self, self->left_open);
  if (self->text->len == 0 && puzzle->notes != NULL)
    g_string_append_len (self->text, puzzle->notes, (gssize) strcspn (puzzle->notes, "\r\n"));

  return finish (self);
}

const char *
mg_captions_describe_act (MgCaptions *self, guint act, guint n_puzzles)
{
  g_string_printf (self->text, ngettext ("%u puzzle", "%u puzzles", n_puzzles), n_puzzles);
  add_id (self, self->adventure->acts[act].setting);

  return finish (self);
}

const char *
mg_captions_tag_link (MgCaptions *self, guint link)
{
  const MgNeed *need = &self->adventure->needs[self->adventure->links[link].need];

  if (need->count <= 1)
    return need->links.len > 1 ? self->alternative : NULL;

  if (need->links.len >= need->count)
    g_string_printf (self->text, "%u/%u", need->count, need->links.len);
  else
    g_string_printf (self->text, "×%u", need->count);

  return finish (self);
}
