/* Adding to a draft and removing from it. */

#include "config.h"

#include "generate/fill/mg-draft.h"

#define ID_CHUNK_SIZE 4096

MgDraft *
mg_draft_new (const MgOutline *outline, MgCatalogue *catalogue)
{
  MgDraft *self = g_new0 (MgDraft, 1);

  self->outline = outline;
  self->catalogue = catalogue;
  self->seed = (MgSeed) mg_record_get_integer (outline, "seed");
  self->goal = MG_NONE;
  self->strings = g_string_chunk_new (ID_CHUNK_SIZE);
  self->serials = g_hash_table_new (g_str_hash, g_str_equal);
  self->stack = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

MgDraft *
mg_draft_copy (const MgDraft *self)
{
  MgDraft *copy = mg_draft_new (self->outline, self->catalogue);

  copy->goal = self->goal;
  copy->n_acts = self->n_acts;
  copy->n_standing = self->n_standing;
  copy->n_puzzles = copy->puzzles_room = self->n_puzzles;
  copy->n_ports = copy->ports_room = self->n_ports;
  copy->n_links = copy->links_room = self->n_links;
  copy->n_visits = self->n_visits;
  copy->acts = g_memdup2 (self->acts, self->n_acts * sizeof *self->acts);
  copy->puzzles = g_memdup2 (self->puzzles, self->n_puzzles * sizeof *self->puzzles);
  copy->ports = g_memdup2 (self->ports, self->n_ports * sizeof *self->ports);
  copy->links = g_memdup2 (self->links, self->n_links * sizeof *self->links);

  return copy;
}

void
mg_draft_free (MgDraft *self)
{
  g_array_unref (self->stack);
  g_hash_table_unref (self->serials);
  g_string_chunk_free (self->strings);
  g_free (self->links);
  g_free (self->ports);
  g_free (self->puzzles);
  g_free (self->acts);
  g_free (self);
}

static gpointer
make_room (gpointer array, gsize size, guint length, guint *room)
{
  if (length < *room)
    return array;

  *room = 2 * length + 1;

  return g_realloc_n (array, *room, size);
}

static const char *
number (MgDraft *self, const char *stem, guint serial)
{
  g_autofree char *numbered = serial > 1 ? g_strdup_printf ("%s-%u", stem, serial) : NULL;

  return numbered != NULL ? g_string_chunk_insert (self->strings, numbered) : stem;
}

/* The table holds the last number of each stem, and so every id that was handed out. */
static const char *
make_puzzle_id (MgDraft *self, const char *stem)
{
  guint serial = GPOINTER_TO_UINT (g_hash_table_lookup (self->serials, stem));
  const char *id;

  do
    id = number (self, stem, ++serial);
  while (g_hash_table_contains (self->serials, id) ||
         mg_record_find (self->outline, "puzzles", id) != NULL);

  g_hash_table_insert (self->serials, (char *) id, GUINT_TO_POINTER (1));
  g_hash_table_insert (self->serials, (char *) stem, GUINT_TO_POINTER (serial));

  return id;
}

/* Lets the next puzzle of its template have the number of one that is taken back. */
static void
release_puzzle_id (MgDraft *self, const MgDraftPuzzle *puzzle)
{
  const char *stem = self->catalogue->templates[puzzle->template].id;
  guint serial = GPOINTER_TO_UINT (g_hash_table_lookup (self->serials, stem));

  g_hash_table_remove (self->serials, puzzle->id);
  if (puzzle->id != stem && serial > 1)
    g_hash_table_insert (self->serials, (char *) stem, GUINT_TO_POINTER (serial - 1));
}

static gboolean
has_port (const MgDraft *self, guint puzzle, const char *id)
{
  const MgRecord *record = self->puzzles[puzzle].record;

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      if (record != NULL && mg_record_find (record, mg_side_get_list (side), id) != NULL)
        return TRUE;

      MG_FOREACH_PORT (port, self, puzzle, side)
        if (g_str_equal (self->ports[port].id, id))
          return TRUE;
    }

  return FALSE;
}

static const char *
make_port_id (MgDraft *self, guint puzzle, MgSide side, guint slot)
{
  const char *stem = side == MG_NEEDS ? "in" : "out";
  guint serial = 1;
  const char *id;

  if (slot != MG_NONE)
    stem = self->catalogue->templates[self->puzzles[puzzle].template].slots[side][slot].id;

  for (id = stem; has_port (self, puzzle, id); id = number (self, stem, serial))
    serial = MAX (serial + 1, self->puzzles[puzzle].n_ports[side] + 1);

  return id;
}

guint
mg_draft_add_act (MgDraft *self)
{
  guint serial = self->n_acts;
  g_autofree char *id = NULL;

  /* Numbers only rise, so a new id can clash only with the outline's. */
  if (self->n_acts > 0 && self->acts[self->n_acts - 1].record == NULL)
    serial = (guint) g_ascii_strtoull (self->acts[self->n_acts - 1].id + strlen ("act-"), NULL, 10);

  do
    {
      g_free (id);
      id = g_strdup_printf ("act-%u", ++serial);
    }
  while (mg_record_find (self->outline, "acts", id) != NULL);

  self->acts = g_renew (MgDraftAct, self->acts, self->n_acts + 1);
  self->acts[self->n_acts] = (MgDraftAct){ .id = g_string_chunk_insert (self->strings, id) };

  return self->n_acts++;
}

guint
mg_draft_add_puzzle (MgDraft *self, const char *id, guint template)
{
  self->puzzles =
    make_room (self->puzzles, sizeof *self->puzzles, self->n_puzzles, &self->puzzles_room);
  self->puzzles[self->n_puzzles] = (MgDraftPuzzle){
    .id = id != NULL ? id : make_puzzle_id (self, self->catalogue->templates[template].id),
    .template = template,
    .shunned = MG_NONE,
    .act = MG_NONE,
    .kind = MG_NONE,
    .first_port = { MG_NONE, MG_NONE },
    .generated = TRUE,
    .in_focus = TRUE,
  };
  self->n_standing++;

  return self->n_puzzles++;
}

guint
mg_draft_add_port (MgDraft *self, const char *id, guint puzzle, MgSide side, guint slot)
{
  MgDraftPuzzle *holder = &self->puzzles[puzzle];

  self->ports = make_room (self->ports, sizeof *self->ports, self->n_ports, &self->ports_room);
  self->ports[self->n_ports] = (MgDraftPort){
    .id = id != NULL ? id : make_port_id (self, puzzle, side, slot),
    .domain = self->catalogue->everything,
    .side = side,
    .puzzle = puzzle,
    .next = holder->first_port[side],
    .first_link = MG_NONE,
    .slot = slot,
    .entry = MG_NONE,
    .chapter = MG_NONE,
    .shunned = MG_NONE,
    .generated = TRUE,
  };
  holder->first_port[side] = self->n_ports;
  holder->n_ports[side]++;

  return self->n_ports++;
}

guint
mg_draft_add_link (MgDraft *self, guint give, guint need)
{
  MgDraftLink *link;

  self->links = make_room (self->links, sizeof *self->links, self->n_links, &self->links_room);
  link = &self->links[self->n_links];
  *link = (MgDraftLink){ .port = { [MG_NEEDS] = need, [MG_GIVES] = give }, .generated = TRUE };

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      MgDraftPort *port = &self->ports[link->port[side]];

      link->next[side] = port->first_link;
      port->first_link = self->n_links;
      port->n_links++;
    }

  return self->n_links++;
}

void
mg_draft_remove_link (MgDraft *self, guint link)
{
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      MgDraftPort *port = &self->ports[self->links[link].port[side]];
      guint *at = &port->first_link;

      while (*at != link)
        at = &self->links[*at].next[side];
      *at = self->links[link].next[side];
      port->n_links--;
    }

  self->links[link].removed = TRUE;
}

void
mg_draft_remove_port (MgDraft *self, guint port)
{
  MgDraftPort *gone = &self->ports[port];
  guint *at = &self->puzzles[gone->puzzle].first_port[gone->side];

  while (gone->first_link != MG_NONE)
    mg_draft_remove_link (self, gone->first_link);

  while (*at != port)
    at = &self->ports[*at].next;
  *at = gone->next;
  self->puzzles[gone->puzzle].n_ports[gone->side]--;
  gone->removed = TRUE;
}

void
mg_draft_remove_puzzle (MgDraft *self, guint puzzle)
{
  for (MgSide side = 0; side < MG_N_SIDES; side++)
    while (self->puzzles[puzzle].first_port[side] != MG_NONE)
      mg_draft_remove_port (self, self->puzzles[puzzle].first_port[side]);

  if (self->goal == puzzle)
    self->goal = MG_NONE;
  self->puzzles[puzzle].removed = TRUE;
  self->n_standing--;
}

MgDraftMark
mg_draft_mark (const MgDraft *self)
{
  return (MgDraftMark){ self->n_puzzles, self->n_ports, self->n_links };
}

void
mg_draft_rewind (MgDraft *self, MgDraftMark mark)
{
  for (; self->n_links > mark.n_links; self->n_links--)
    mg_draft_remove_link (self, self->n_links - 1);
  for (; self->n_ports > mark.n_ports; self->n_ports--)
    mg_draft_remove_port (self, self->n_ports - 1);
  for (; self->n_puzzles > mark.n_puzzles; self->n_puzzles--)
    {
      release_puzzle_id (self, &self->puzzles[self->n_puzzles - 1]);
      mg_draft_remove_puzzle (self, self->n_puzzles - 1);
    }
}

const char *
mg_draft_get_setting (const MgDraft *self, guint puzzle)
{
  const MgDraftPuzzle *it = &self->puzzles[puzzle];

  return it->setting != NULL || it->act == MG_NONE ? it->setting : self->acts[it->act].setting;
}

const MgSlot *
mg_draft_get_slot (const MgDraft *self, guint port)
{
  const MgDraftPort *it = &self->ports[port];
  guint template = self->puzzles[it->puzzle].template;

  if (template == MG_NONE || it->slot == MG_NONE)
    return NULL;

  return &self->catalogue->templates[template].slots[it->side][it->slot];
}

MgSeed
mg_draft_seed_puzzle (const MgDraft *self, guint puzzle)
{
  return mg_seed_derive (self->seed, self->puzzles[puzzle].id);
}

MgSeed
mg_draft_seed_port (const MgDraft *self, guint port)
{
  return mg_seed_derive (mg_draft_seed_puzzle (self, self->ports[port].puzzle),
                         self->ports[port].id);
}

char *
mg_draft_dup_port_path (const MgDraft *self, guint port)
{
  const MgDraftPort *it = &self->ports[port];

  return mg_path_new ("puzzles", self->puzzles[it->puzzle].id, mg_side_get_list (it->side), it->id,
                      NULL);
}

/* Whether Fill answers for a give that feeds several needs. */
static gboolean
is_shared (const MgDraft *self, guint give)
{
  if (self->ports[give].n_links < 2)
    return FALSE;

  if (!self->ports[give].pinned_item)
    return TRUE;

  MG_FOREACH_LINK (link, self, give)
    if (self->links[link].generated)
      return TRUE;

  return FALSE;
}

gboolean
mg_draft_link_is_shared (const MgDraft *self, guint link)
{
  guint need = self->links[link].port[MG_NEEDS];

  if (self->ports[need].pinned_keep)
    return FALSE;

  /* A need has one "keep", so it keeps all its alternatives or none. */
  MG_FOREACH_LINK (alternative, self, need)
    if (is_shared (self, self->links[alternative].port[MG_GIVES]))
      return TRUE;

  return FALSE;
}

gboolean
mg_draft_is_loose (const MgDraft *self, guint give)
{
  const MgDraftPort *it = &self->ports[give];

  return it->side == MG_GIVES && !it->removed && it->n_links == 0 && it->puzzle != self->goal &&
         !self->puzzles[it->puzzle].optional;
}

void
mg_draft_get_options (const MgDraft *self, guint port, MgWord *options)
{
  const MgSlot *slot = mg_draft_get_slot (self, port);
  guint n_words = self->catalogue->all_words;

  if (self->ports[port].pinned_item)
    {
      mg_bits_clear (options, n_words);
      mg_bits_add (options, self->ports[port].entry);
      return;
    }

  mg_bits_copy (options, self->ports[port].domain, n_words);
  if (slot != NULL)
    mg_bits_intersect (options, slot->takes, n_words);
}
