/* A refusal in the designer's words: the things, the cause, and the way out. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/fill/mg-conflict.h"
#include "model/mg-text.h"
#include "model/mg-variables.h"

#define MOST_NAMED 8
#define MOST_FACTS 10

typedef struct
{
  const MgDraft *draft;
  MgAdventure *adventure;
  const MgConflict *conflict;
  guint8 *within;
  GPtrArray *paths;
  GString *text;
} Refusal;

static void
refusal_clear (Refusal *self)
{
  mg_adventure_unref (self->adventure);
  g_string_free (self->text, TRUE);
  g_free (self->within);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Refusal, refusal_clear)

static Refusal
refusal_new (const MgDraft *draft, const MgConflict *conflict, GPtrArray *paths)
{
  return (Refusal){ draft,    mg_adventure_new (draft->outline),
                    conflict, g_new0 (guint8, draft->n_puzzles + 1),
                    paths,    g_string_new (NULL) };
}

G_GNUC_PRINTF (2, 3)
static void
say (Refusal *self, const char *format, ...)
{
  va_list arguments;

  if (self->text->len > 0)
    g_string_append_c (self->text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);
}

/* An open template's title is full of holes, so such a puzzle goes by its id. */
static const char *
name_puzzle (const Refusal *self, guint puzzle)
{
  const char *name = mg_adventure_name_puzzle (self->adventure, puzzle);

  return strchr (name, '{') != NULL && !self->draft->puzzles[puzzle].own
           ? self->draft->puzzles[puzzle].id
           : name;
}

static char *
name_entry (const Refusal *self, guint entry)
{
  const MgRecord *item = self->draft->catalogue->entries[entry].record;
  guint index = mg_record_index (self->draft->outline, "items", mg_record_get_id (item));

  return index != MG_NONE ? g_strdup (self->adventure->items[index].name) : mg_item_dup_name (item);
}

static char *
quote_puzzles (const Refusal *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < self->conflict->puzzles->len; i++)
    g_ptr_array_add (
      names, (char *) name_puzzle (self, g_array_index (self->conflict->puzzles, guint, i)));

  return mg_text_quote_list (names, MOST_NAMED);
}

static const char *
get_domain (const MgRecord *record)
{
  return record != NULL ? mg_record_get_text (record, "domain") : NULL;
}

/* A port's own domain, else that of the slot that a pinned template puts it in. */
static const char *
find_domain (const MgDraft *draft, guint index)
{
  const MgDraftPort *port = &draft->ports[index];
  const MgDraftPuzzle *puzzle = &draft->puzzles[port->puzzle];
  const MgTemplate *template;
  guint slot;

  if (get_domain (port->record) != NULL || !puzzle->pinned_template)
    return get_domain (port->record);

  template = &draft->catalogue->templates[puzzle->template];
  slot = template->n_slots[port->side] == 1
           ? 0
           : mg_template_find_slot (template, port->side,
                                    port->pinned_slot ? port->pinned_slot : port->id);

  return slot != MG_NONE ? get_domain (template->slots[port->side][slot].record) : NULL;
}

static void
add_port_path (Refusal *self, guint port)
{
  if (self->draft->ports[port].record != NULL)
    g_ptr_array_add (self->paths, mg_draft_dup_port_path (self->draft, port));
}

static void
tell_of_pinned_item (Refusal *self, guint give)
{
  g_autofree char *item = name_entry (self, self->draft->ports[give].entry);

  say (self, _ ("“%s” is pinned to give “%s”."),
       name_puzzle (self, self->draft->ports[give].puzzle), item);
  add_port_path (self, give);
}

static void
tell_of_port (Refusal *self, guint index)
{
  const MgDraft *draft = self->draft;
  const MgDraftPort *port = &draft->ports[index];
  const char *name = name_puzzle (self, port->puzzle), *domain = find_domain (draft, index);

  if (port->pinned_item)
    tell_of_pinned_item (self, index);

  MG_FOREACH_LINK (link, draft, index)
    if (port->side == MG_NEEDS && !self->within[mg_draft_get_end (draft, link, MG_GIVES)] &&
        draft->ports[draft->links[link].port[MG_GIVES]].pinned_item)
      tell_of_pinned_item (self, draft->links[link].port[MG_GIVES]);

  if (domain != NULL && port->side == MG_NEEDS)
    say (self, _ ("“%s” needs an item in “%s”."), name, domain);
  else if (domain != NULL)
    say (self, _ ("“%s” gives an item in “%s”."), name, domain);

  if (port->pinned_slot != NULL)
    say (self, _ ("The port “%s” of “%s” is pinned to the slot “%s”."), port->id, name,
         port->pinned_slot);

  if (port->side == MG_NEEDS && port->n_links > 0 &&
      mg_draft_link_is_shared (draft, port->first_link))
    say (self, _ ("What “%s” needs also goes to another puzzle, so it must be reusable."), name);

  if (domain != NULL || port->pinned_slot != NULL)
    add_port_path (self, index);
}

static void
tell_of_puzzle (Refusal *self, guint index)
{
  const MgDraftPuzzle *puzzle = &self->draft->puzzles[index];
  const char *setting = mg_draft_get_setting (self->draft, index);

  if (puzzle->pinned_template)
    say (self, _ ("“%s” is pinned to the template “%s”."), name_puzzle (self, index),
         self->draft->catalogue->templates[puzzle->template].id);
  if (setting != NULL && !puzzle->own)
    say (self, _ ("“%s” stands in the setting “%s”."), name_puzzle (self, index), setting);

  for (MgSide side = 0; side < MG_N_SIDES; side++)
    MG_FOREACH_PORT (port, self->draft, index, side)
      if (self->paths->len < self->conflict->puzzles->len + MOST_FACTS)
        tell_of_port (self, port);
}

/* Names the entries that would do, but that a pin elsewhere has used up. */
static void
tell_of_taken (Refusal *self, const MgWord *domain)
{
  const MgCatalogue *catalogue = self->draft->catalogue;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *quoted = NULL;

  for (guint entry = catalogue->n_choices; entry < catalogue->n_entries; entry++)
    if (mg_bits_has (domain, entry))
      g_ptr_array_add (names, name_entry (self, entry));

  if (names->len == 0 || domain == catalogue->everything)
    return;

  quoted = mg_text_quote_list (names, MOST_NAMED);
  say (self, ngettext ("%s is pinned elsewhere.", "%s are pinned elsewhere.", names->len), quoted);
}

/* The port at which a give's item is asked for in the conflict: a need of it, else the give. */
static guint
find_asking_port (const Refusal *self, guint port)
{
  const MgDraft *draft = self->draft;

  MG_FOREACH_LINK (link, draft, port)
    if (self->within[mg_draft_get_end (draft, link, MG_NEEDS)])
      return draft->links[link].port[MG_NEEDS];

  return port;
}

static void
tell_of_stock (Refusal *self)
{
  const MgGlueResult *result = self->conflict->result;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *puzzles = quote_puzzles (self);
  g_autofree char *quoted = NULL;
  guint first = find_asking_port (self, g_array_index (result->ports, guint, 0));
  const char *domain = find_domain (self->draft, first);
  guint stock = 0;

  for (guint i = 0; i < result->ports->len; i++)
    {
      guint port = find_asking_port (self, g_array_index (result->ports, guint, i));

      if (g_strcmp0 (domain, find_domain (self->draft, port)) != 0 ||
          self->draft->ports[port].side != MG_NEEDS)
        domain = NULL;
      add_port_path (self, port);
    }

  for (guint i = 0; i < result->scarce->len; i++)
    {
      stock += self->draft->catalogue->entries[g_array_index (result->scarce, guint, i)].stock;
      g_ptr_array_add (items, name_entry (self, g_array_index (result->scarce, guint, i)));
    }
  quoted = mg_text_quote_list (items, MOST_NAMED);

  if (domain != NULL && result->ports->len == self->conflict->puzzles->len)
    say (self, _ ("%s each need an item in “%s”, and the library has only %u: %s."), puzzles,
         domain, stock, quoted);
  else
    say (self, _ ("The glue of %s takes %u items, and the library has only %u that would do: %s."),
         puzzles, result->ports->len, stock, quoted);

  tell_of_taken (self, self->draft->ports[first].domain);
  say (
    self,
    _ ("Add such an item, raise the stock of one, or link two of the needs to one reusable item."));
}

static void
tell_of_limits (Refusal *self)
{
  const GArray *scarce = self->conflict->result->scarce;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *puzzles = quote_puzzles (self);
  g_autofree char *quoted = NULL;
  guint uses = 0;

  for (guint i = 0; i < scarce->len; i++)
    {
      const MgTemplate *template =
        &self->draft->catalogue->templates[g_array_index (scarce, guint, i)];

      uses += template->limit;
      g_ptr_array_add (ids, (char *) template->id);
    }

  quoted = mg_text_quote_list (ids, MOST_NAMED);
  say (self,
       ngettext ("Only %2$s would suit %1$s, and the limits leave %3$u use.",
                 "Only %2$s would suit %1$s, and the limits leave %3$u uses.", uses),
       puzzles, quoted, uses);
  say (self, _ ("Raise a limit, add a template, or give one of the puzzles a title of its own."));
}

static void
tell_of_template (Refusal *self, guint index)
{
  const MgDraftPuzzle *puzzle = &self->draft->puzzles[index];

  if (puzzle->pinned_template)
    {
      const MgTemplate *template = &self->draft->catalogue->templates[puzzle->template];

      say (
        self,
        _ ("The template “%s” (needs: %u, gives: %u) does not suit “%s” (needs: %u, gives: %u)."),
        template->id, template->n_slots[MG_NEEDS], template->n_slots[MG_GIVES],
        name_puzzle (self, index), puzzle->n_ports[MG_NEEDS], puzzle->n_ports[MG_GIVES]);
    }
  else
    say (self, _ ("No template suits “%s” (needs: %u, gives: %u)."), name_puzzle (self, index),
         puzzle->n_ports[MG_NEEDS], puzzle->n_ports[MG_GIVES]);

  tell_of_puzzle (self, index);
  say (
    self, "%s",
    puzzle->pinned_template
      ? _ ("Unpin the template, or change the ports, items or setting that do not fit it.")
      : _ ("Add a template that fits, change its ports or pins, or give it a title of its own."));
}

static void
tell_of_unfed (Refusal *self, guint need)
{
  const char *domain = find_domain (self->draft, need);

  say (self, _ ("“%s” needs an item in “%s”, and no puzzle or template can give one."),
       name_puzzle (self, self->draft->ports[need].puzzle), domain != NULL ? domain : "any");
  say (self, _ ("Add such an item and a puzzle that gives it, or widen the domain."));
  add_port_path (self, need);
}

static void
tell_of_tangle (Refusal *self)
{
  const MgGlueResult *result = self->conflict->result;
  const GArray *puzzles = self->conflict->puzzles;
  g_autofree char *quoted = quote_puzzles (self);
  gboolean of_item = result->verdict == MG_GLUE_NO_ITEM;
  guint give = of_item ? g_array_index (result->ports, guint, 0) : MG_NONE;

  if (of_item && self->draft->ports[give].pinned_item)
    say (self, _ ("A pinned item does not fit at %s."), quoted);
  else if (of_item)
    say (self, _ ("No item fits what “%s” gives."),
         name_puzzle (self, self->draft->ports[give].puzzle));
  else
    say (self, _ ("No choice of templates and items suits %s together."), quoted);

  if (of_item && self->within[self->draft->ports[give].puzzle])
    tell_of_port (self, give);
  if (of_item)
    {
      MG_FOREACH_LINK (link, self->draft, give)
        if (self->within[mg_draft_get_end (self->draft, link, MG_NEEDS)])
          tell_of_port (self, self->draft->links[link].port[MG_NEEDS]);
      if (!self->draft->ports[give].pinned_item)
        tell_of_taken (self, self->draft->ports[find_asking_port (self, give)].domain);
    }

  for (guint i = 0; !of_item && i < MIN (puzzles->len, MOST_NAMED); i++)
    tell_of_puzzle (self, g_array_index (puzzles, guint, i));

  say (self, _ ("Change one of these pins or domains, or add to the library what would fit them."));
}

void
mg_conflict_refuse (const MgConflict *conflict,
                    const MgDraft *draft,
                    GPtrArray *paths,
                    GError **error)
{
  g_auto (Refusal) self = refusal_new (draft, conflict, paths);
  const MgGlueResult *result = conflict->result;
  guint port = result->ports->len > 0 ? g_array_index (result->ports, guint, 0) : MG_NONE;

  for (guint i = 0; i < conflict->puzzles->len; i++)
    {
      guint puzzle = g_array_index (conflict->puzzles, guint, i);

      self.within[puzzle] = TRUE;
      g_ptr_array_add (paths, mg_path_new ("puzzles", draft->puzzles[puzzle].id, NULL));
    }

  if (result->verdict == MG_GLUE_NO_STOCK)
    tell_of_stock (&self);
  else if (result->verdict == MG_GLUE_NO_USES)
    tell_of_limits (&self);
  else if (result->verdict == MG_GLUE_NO_TEMPLATE && conflict->puzzles->len == 1)
    tell_of_template (&self, g_array_index (conflict->puzzles, guint, 0));
  else if (result->verdict == MG_GLUE_NO_ITEM && draft->ports[port].side == MG_NEEDS)
    tell_of_unfed (&self, port);
  else
    tell_of_tangle (&self);

  g_set_error_literal (error, MG_ERROR, MG_ERROR_NO_COMPLETION, self.text->str);
}

void
mg_growth_refuse (MgGrowResult result,
                  const MgDraft *draft,
                  guint total,
                  GPtrArray *paths,
                  GError **error)
{
  g_auto (Refusal) self = refusal_new (draft, NULL, paths);
  guint puzzle = result.need != MG_NONE ? draft->ports[result.need].puzzle : MG_NONE;
  const char *name = puzzle != MG_NONE ? name_puzzle (&self, puzzle) : NULL;

  if (puzzle != MG_NONE)
    {
      g_ptr_array_add (paths, mg_path_new ("puzzles", draft->puzzles[puzzle].id, NULL));
      add_port_path (&self, result.need);
    }

  if (result.verdict == MG_GROW_TOO_FEW)
    say (
      &self,
      _ ("The total is to be %u, but the puzzles that are drawn, with those that must feed their "
         "needs, come to at least %u. Ask for more, or link or remove some."),
      total, result.bound);
  else if (result.verdict == MG_GROW_NO_PLACE)
    say (&self,
         _ ("The total is to be %u, but the chart is complete at %u and has no open need to grow "
            "from. Add a need to a puzzle, put a blank puzzle on a link, or ask for fewer."),
         total, result.bound);
  else if (result.verdict == MG_GROW_DRY)
    say (
      &self,
      _ ("The total is to be %u, but the library runs dry at %u. Add templates that both need and "
         "give, raise stocks and limits, name a pack, or ask for fewer."),
      total, result.bound);
  else if (result.verdict == MG_GROW_FORBIDDEN && name != NULL)
    say (&self,
         _ ("Nothing feeds the need “%s” of “%s”. Link it, or let Fill add puzzles and links."),
         draft->ports[result.need].id, name);
  else if (result.verdict == MG_GROW_NO_SUPPLY && name != NULL)
    say (
      &self,
      _ (
        "Nothing can feed the need “%s” of “%s”: no puzzle before it can give what it takes, nor "
        "can any chain of templates in its setting. Link it, add a template, or widen its domain."),
      draft->ports[result.need].id, name);
  else if (name != NULL)
    say (&self,
         _ ("Fill ran out of budget while feeding the need “%s” of “%s”. There may still be a "
            "completion: try another seed or total, or link that need."),
         draft->ports[result.need].id, name);
  else
    say (&self,
         _ ("Fill ran out of budget before it found a completion. There may still be one: try "
            "another seed or total, pin more, or add to the library."));

  g_set_error_literal (error, MG_ERROR,
                       result.verdict == MG_GROW_STUCK ? MG_ERROR_OUT_OF_BUDGET
                                                       : MG_ERROR_NO_COMPLETION,
                       self.text->str);
}
