/* Reads an outline into a draft, in which acts, puzzles and links keep their indexes. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/fill/mg-draft.h"

static guint
find_index (const MgRecord *parent, const char *list, const char *id)
{
  return id != NULL ? mg_record_index (parent, list, id) : MG_NONE;
}

static gboolean
is_pinned (const MgRecord *record, const char *member)
{
  return mg_record_get_layer (record, member, MG_LAYER_PINNED) != NULL;
}

static const char *
name_puzzle (const MgRecord *puzzle)
{
  const char *title = mg_record_get_text (puzzle, "title");

  return title != NULL ? title : mg_record_get_id (puzzle);
}

static void
read_acts (MgDraft *self)
{
  const MgRecord *const *acts = mg_record_children (self->outline, "acts", &self->n_acts);

  self->acts = g_new (MgDraftAct, self->n_acts);
  for (guint i = 0; i < self->n_acts; i++)
    self->acts[i] = (MgDraftAct){
      .record = acts[i],
      .id = mg_record_get_id (acts[i]),
      .setting = mg_record_get_text (acts[i], "setting"),
      .pinned_setting = is_pinned (acts[i], "setting"),
    };
}

static gboolean
read_item (MgDraft *self, MgDraftPort *give, GError **error)
{
  const char *item = mg_record_get_text (give->record, "item");

  give->entry = mg_catalogue_find_entry (self->catalogue, item);
  give->pinned_item = item != NULL && is_pinned (give->record, "item");

  if (!give->pinned_item && give->entry >= self->catalogue->n_choices)
    give->entry = MG_NONE;
  give->settled = give->entry != MG_NONE;

  if (!give->pinned_item || give->entry != MG_NONE)
    return TRUE;

  g_set_error (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
               _ ("“%s” is pinned to give “%s”, which is in neither the outline nor its packs. Add "
                  "that item, or unpin it."),
               name_puzzle (self->puzzles[give->puzzle].record), item);

  return FALSE;
}

static gboolean
read_port (MgDraft *self, guint puzzle, MgSide side, const MgRecord *record, GError **error)
{
  guint index = mg_draft_add_port (self, mg_record_get_id (record), puzzle, side, MG_NONE);
  guint template = self->puzzles[puzzle].template;
  const char *domain = mg_record_get_text (record, "domain");
  MgDraftPort *port = &self->ports[index];

  port->record = record;
  port->generated = mg_record_is_generated (record);
  port->pinned_slot = mg_record_get_pinned_text (record, "slot");
  if (domain != NULL)
    port->domain = mg_catalogue_match (self->catalogue, domain);
  if (is_pinned (record, "count"))
    port->count = (guint) mg_record_get_integer (record, "count");
  if (template != MG_NONE)
    port->slot = mg_template_find_slot (&self->catalogue->templates[template], side,
                                        mg_record_get_text (record, "slot"));

  if (side == MG_GIVES)
    return read_item (self, port, error);

  port->pinned_keep = is_pinned (record, "keep");
  port->keep = port->pinned_keep && mg_record_get_boolean (record, "keep");

  return TRUE;
}

static gboolean
read_puzzle (MgDraft *self, const MgRecord *record, GError **error)
{
  gboolean own = mg_puzzle_is_own (record);
  const char *template = own ? NULL : mg_record_get_text (record, "template");
  guint index = mg_draft_add_puzzle (self, mg_record_get_id (record),
                                     mg_catalogue_find_template (self->catalogue, template));
  MgDraftPuzzle *puzzle = &self->puzzles[index];

  puzzle->record = record;
  puzzle->own = own;
  puzzle->generated = mg_record_is_generated (record);
  puzzle->optional = mg_record_get_boolean (record, "optional");
  puzzle->pinned_template = template != NULL && is_pinned (record, "template");
  puzzle->setting = mg_record_get_pinned_text (record, "setting");
  puzzle->act = find_index (self->outline, "acts", mg_record_get_text (record, "act"));
  puzzle->pinned_act = puzzle->act != MG_NONE && is_pinned (record, "act");
  if (is_pinned (record, "kind"))
    puzzle->kind = mg_record_get_choice (record, "kind");

  if (puzzle->pinned_template && puzzle->template == MG_NONE)
    {
      g_set_error (
        error, MG_ERROR, MG_ERROR_NO_COMPLETION,
        _ ("“%s” is pinned to the template “%s”, which is in neither the outline nor its "
           "packs. Add that template, or unpin it."),
        name_puzzle (record), template);
      return FALSE;
    }

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    {
      guint n_ports;
      const MgRecord *const *ports = mg_record_children (record, mg_side_get_list (side), &n_ports);

      for (guint i = 0; i < n_ports; i++)
        if (!read_port (self, index, side, ports[i], error))
          return FALSE;
    }

  return TRUE;
}

static guint
find_port (const MgDraft *self, const MgRecord *link, MgSide side)
{
  const char *puzzle_id = mg_record_get_text (link, side == MG_GIVES ? "from" : "to");
  const char *port_id = mg_record_get_text (link, side == MG_GIVES ? "give" : "need");
  const MgDraftPuzzle *puzzle =
    &self->puzzles[mg_record_index (self->outline, "puzzles", puzzle_id)];

  /* A side's ports were read in a row, and its list starts with the last. */
  return puzzle->first_port[side] + 1 - puzzle->n_ports[side] +
         mg_record_index (puzzle->record, mg_side_get_list (side), port_id);
}

static void
read_link (MgDraft *self, const MgRecord *record)
{
  guint link = mg_draft_add_link (self, find_port (self, record, MG_GIVES),
                                  find_port (self, record, MG_NEEDS));

  self->links[link].record = record;
  self->links[link].generated = mg_record_is_generated (record);

  /* What a drawn link hangs from must stay, even in a file that calls it generated. */
  for (MgSide side = 0; !self->links[link].generated && side < MG_N_SIDES; side++)
    {
      self->ports[self->links[link].port[side]].generated = FALSE;
      self->puzzles[mg_draft_get_end (self, link, side)].generated = FALSE;
    }
}

MgDraft *
mg_draft_read (const MgOutline *outline, MgCatalogue *catalogue, GError **error)
{
  g_autoptr (MgDraft) self = mg_draft_new (outline, catalogue);
  guint n_puzzles, n_links;
  const MgRecord *const *puzzles = mg_record_children (outline, "puzzles", &n_puzzles);
  const MgRecord *const *links = mg_record_children (outline, "links", &n_links);

  read_acts (self);

  for (guint i = 0; i < n_puzzles; i++)
    if (!read_puzzle (self, puzzles[i], error))
      return NULL;

  for (guint i = 0; i < n_links; i++)
    read_link (self, links[i]);

  self->goal = find_index (outline, "puzzles", mg_record_get_pinned_text (outline, "goal"));

  return g_steal_pointer (&self);
}
