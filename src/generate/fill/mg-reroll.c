/* Rerolls that keep the chart's shape, and samples of a template. */

#include "config.h"

#include <glib/gi18n.h>

#include "generate/fill/mg-fill-private.h"
#include "generate/fill/mg-glue.h"
#include "generate/fill/mg-plan.h"
#include "generate/mg-rolls.h"
#include "model/mg-edits.h"
#include "model/mg-library-edits.h"

typedef struct
{
  MgCatalogue *catalogue;
  MgDraft *draft;
  GArray *rolls;   /* MgReroll */
  GArray *puzzles; /* whose templates are to change */
  GArray *gives;   /* whose items are */
  MgSeed salt;     /* from what is there now, so that one reroll after another goes on */
} Reroll;

static void
reroll_clear (Reroll *self)
{
  g_clear_pointer (&self->draft, mg_draft_free);
  g_clear_pointer (&self->catalogue, mg_catalogue_free);
  g_clear_pointer (&self->rolls, g_array_unref);
  g_clear_pointer (&self->puzzles, g_array_unref);
  g_clear_pointer (&self->gives, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reroll, reroll_clear)

static gboolean
reroll_init (Reroll *self, const MgOutline *outline, GPtrArray *packs, GError **error)
{
  self->rolls = g_array_new (FALSE, FALSE, sizeof (MgReroll));
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (guint));
  self->gives = g_array_new (FALSE, FALSE, sizeof (guint));
  self->catalogue = mg_catalogue_new (outline, packs, error);
  self->draft = self->catalogue != NULL ? mg_draft_read (outline, self->catalogue, error) : NULL;
  if (self->draft == NULL)
    return FALSE;

  /* What is still open stays so. */
  MG_FOREACH_PUZZLE (puzzle, self->draft)
    {
      MgDraftPuzzle *it = &self->draft->puzzles[puzzle];

      it->untouched = !it->own && it->template == MG_NONE;
      MG_FOREACH_PORT (give, self->draft, puzzle, MG_GIVES)
        it->untouched |= self->draft->ports[give].entry == MG_NONE;
    }

  return TRUE;
}

static void
add_rolls (Reroll *self, const char *list, const char *id, const char *name)
{
  MgReroll roll = { list, id, name };

  g_array_append_val (self->rolls, roll);
}

static void
shun_template (Reroll *self, guint index)
{
  MgDraftPuzzle *puzzle = &self->draft->puzzles[index];

  puzzle->untouched = FALSE;
  if (puzzle->own || puzzle->pinned_template || puzzle->template == MG_NONE)
    return;

  puzzle->shunned = puzzle->template;
  self->salt = mg_seed_derive (self->salt, self->catalogue->templates[puzzle->template].id);
  g_array_append_val (self->puzzles, index);
}

static void
shun_item (Reroll *self, guint index)
{
  MgDraftPort *give = &self->draft->ports[index];
  const char *item = mg_record_get_text (give->record, "item");

  self->draft->puzzles[give->puzzle].untouched = FALSE;
  if (give->pinned_item || give->entry == MG_NONE)
    return;

  /* Should no other entry fit, a made item can at least turn out differently. */
  if (self->catalogue->entries[give->entry].is_template)
    add_rolls (self, "items", item, NULL);

  give->shunned = give->entry;
  give->entry = MG_NONE;
  self->salt = mg_seed_derive (self->salt, item);
  g_array_append_val (self->gives, index);
}

static gboolean
has_changed (const Reroll *self, const MgDraft *draft)
{
  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const MgDraftPuzzle *puzzle = &draft->puzzles[g_array_index (self->puzzles, guint, i)];

      if (puzzle->template != puzzle->shunned)
        return TRUE;
    }

  for (guint i = 0; self->puzzles->len == 0 && i < self->gives->len; i++)
    {
      const MgDraftPort *give = &draft->ports[g_array_index (self->gives, guint, i)];

      if (give->entry != give->shunned)
        return TRUE;
    }

  return self->puzzles->len + self->gives->len == 0;
}

static gboolean
is_whole (const MgDraft *draft)
{
  MG_FOREACH_PUZZLE (puzzle, draft)
    for (MgSide side = 0; draft->puzzles[puzzle].pinned_template && side < MG_N_SIDES; side++)
      if (draft->puzzles[puzzle].n_ports[side] <
          draft->catalogue->templates[draft->puzzles[puzzle].template].n_slots[side])
        return FALSE;

  return mg_draft_count_unfed (draft) == 0;
}

static MgDraft *
try_glue (const Reroll *self, MgDisturbance disturbance, GCancellable *cancellable)
{
  g_autoptr (MgDraft) draft = mg_draft_copy (self->draft);
  g_autoptr (MgGlueResult) result = NULL;
  MgGlueOptions options = {
    .open = !is_whole (draft),
    .keeps_ports = TRUE,
    .salt = (guint) self->salt,
    .disturbance = disturbance,
    .cancellable = cancellable,
  };

  draft->home = self->draft->home;
  result = mg_glue_solve (draft, &options);

  return result->verdict == MG_GLUE_SOLVED ? g_steal_pointer (&draft) : NULL;
}

/* Where `insists`, what is shunned must go even if its neighbours have to change for it. */
static MgOutline *
reroll_finish (Reroll *self, gboolean insists, GCancellable *cancellable, GError **error)
{
  const MgOutline *outline = self->draft->outline;
  g_autoptr (MgAdventure) adventure = mg_adventure_new (outline);

  self->draft->goal = adventure->goal;
  self->draft->home = mg_plan_find_home (self->draft);
  mg_plan_suggest_items (self->draft);

  for (MgDisturbance disturbance = 0; disturbance <= MG_DISTURB_TASTE; disturbance++)
    {
      g_autoptr (MgDraft) draft = try_glue (self, disturbance, cancellable);
      g_autoptr (MgOutline) rerolled = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      if (draft == NULL)
        {
          g_set_error_literal (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
                               _ ("The chart cannot be completed as it stands. Fill it first."));
          return NULL;
        }

      if (insists && !has_changed (self, draft) && disturbance < MG_DISTURB_TASTE)
        continue;

      rerolled = mg_draft_finish (draft, self->rolls, error);
      if (rerolled != outline)
        return g_steal_pointer (&rerolled);
    }

  g_set_error_literal (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
                       _ ("Nothing else fits here. Unpin something, or add to the library."));

  return NULL;
}

MgOutline *
mg_fill_reroll_puzzles (MgOutline *outline,
                        GPtrArray *packs,
                        const char *const *puzzle_ids,
                        GCancellable *cancellable,
                        GError **error)
{
  g_auto (Reroll) self = { 0 };

  g_return_val_if_fail (outline != NULL && puzzle_ids != NULL, NULL);

  if (!reroll_init (&self, outline, packs, error))
    return NULL;

  for (const char *const *id = puzzle_ids; *id != NULL; id++)
    {
      guint puzzle = mg_record_index (outline, "puzzles", *id);

      if (puzzle == MG_NONE)
        continue;

      shun_template (&self, puzzle);
      add_rolls (&self, "puzzles", *id, NULL);
      MG_FOREACH_PORT (give, self.draft, puzzle, MG_GIVES)
        if (self.draft->ports[give].entry != MG_MINTED)
          shun_item (&self, give);
    }

  return reroll_finish (&self, FALSE, cancellable, error);
}

static MgOutline *
reroll_variable (MgOutline *outline,
                 GPtrArray *packs,
                 const char *path,
                 const char *key,
                 GError **error)
{
  g_autoptr (MgLibrary) library = mg_library_new (outline, packs);
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (MgReroll));
  g_autoptr (MgOutline) rolled = NULL;
  MgReroll roll = { mg_path_get_id (path, "items") != NULL ? "items" : "puzzles", NULL, key };

  roll.id = mg_record_get_id (mg_outline_lookup (outline, path));
  g_array_append_val (rolls, roll);
  rolled = mg_outline_roll_variables (outline, library, rolls, error);
  if (rolled != outline)
    return g_steal_pointer (&rolled);

  g_set_error_literal (error, MG_ERROR, MG_ERROR_NO_COMPLETION,
                       _ ("This variable can have no other value here."));

  return NULL;
}

static void
shun_in_act (Reroll *self, guint index, const char *member)
{
  MgDraftAct *act = &self->draft->acts[index];

  act->retitled = g_str_equal (member, "title");
  if (act->retitled || act->pinned_setting)
    return;

  act->shunned = act->setting;
  act->setting = NULL;
  mg_plan_choose_settings (self->draft, act->shunned != NULL ? g_str_hash (act->shunned) : 0, TRUE);
  if (act->setting == NULL)
    act->setting = act->shunned;
}

MgOutline *
mg_fill_reroll_value (MgOutline *outline,
                      GPtrArray *packs,
                      const char *path,
                      const char *member,
                      const char *key,
                      GCancellable *cancellable,
                      GError **error)
{
  g_auto (Reroll) self = { 0 };
  g_autofree char *puzzle_id = NULL;
  const MgRecord *record;

  g_return_val_if_fail (outline != NULL && path != NULL && member != NULL, NULL);

  record = mg_outline_lookup (outline, path);
  g_return_val_if_fail (record != NULL, NULL);

  if (g_str_equal (member, "vars"))
    return reroll_variable (outline, packs, path, key, error);

  if (!reroll_init (&self, outline, packs, error))
    return NULL;

  puzzle_id = mg_path_dup_puzzle (path);
  if (mg_path_get_id (path, "acts") != NULL)
    shun_in_act (&self, mg_record_index (outline, "acts", mg_record_get_id (record)), member);
  else if (puzzle_id != NULL && g_str_equal (member, "template"))
    shun_template (&self, mg_record_index (outline, "puzzles", puzzle_id));
  else if (puzzle_id != NULL && g_str_equal (member, "item"))
    MG_FOREACH_PORT (give, self.draft, mg_record_index (outline, "puzzles", puzzle_id), MG_GIVES)
      if (self.draft->ports[give].record == record)
        shun_item (&self, give);

  return reroll_finish (&self, TRUE, cancellable, error);
}

static void
add_sample_ports (MgBuilder *builder, const MgRecord *template, MgSide side)
{
  const char *list = mg_side_get_list (side);

  for (guint i = 0; i < mg_record_count (template, list); i++)
    {
      const MgRecord *slot = mg_record_nth (template, list, i);
      MgRecord *puzzle = mg_record_edit_nth (builder, "puzzles", 0);
      g_autofree char *id = mg_puzzle_make_port_id (puzzle, mg_record_get_id (slot));
      g_autofree char *giver = NULL;

      mg_record_set_text (mg_record_add (puzzle, list, id), "slot", MG_LAYER_PINNED,
                          mg_record_get_id (slot));
      if (side == MG_GIVES)
        continue;

      /* Like any of the game's text, this title is not translated. */
      giver = mg_builder_add_puzzle (builder, "An earlier deed", NULL, NULL);
      g_free (mg_builder_link (builder, giver, NULL, mg_record_get_id (puzzle), id));
    }
}

MgOutline *
mg_fill_sample (const MgOutline *outline,
                GPtrArray *packs,
                const char *template_id,
                guint32 seed,
                GError **error)
{
  g_autoptr (MgLibrary) library = mg_library_new (outline, packs);
  g_autoptr (MgOutline) empty = mg_outline_new (seed);
  g_autoptr (MgBuilder) builder = mg_outline_edit (empty);
  g_autoptr (MgOutline) start = NULL;
  const MgRecord *template = mg_library_find (library, "templates", template_id);

  g_return_val_if_fail (template != NULL, NULL);

  for (guint i = 0; i < mg_record_count (outline, "items"); i++)
    if (!mg_record_is_generated (mg_record_nth (outline, "items", i)))
      mg_record_append (builder, "items", mg_record_ref (mg_record_nth (outline, "items", i)));

  mg_builder_adopt (builder, template);
  mg_record_set_text (mg_record_add (builder, "puzzles", template_id), "template", MG_LAYER_PINNED,
                      template_id);
  add_sample_ports (builder, template, MG_NEEDS);
  add_sample_ports (builder, template, MG_GIVES);
  start = mg_builder_seal (builder);

  return mg_fill (start, packs, &(MgFillOptions){ .no_grow = TRUE }, NULL, NULL, error);
}
