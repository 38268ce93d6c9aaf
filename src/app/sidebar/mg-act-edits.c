#include "config.h"

#include "app/sidebar/mg-act-edits.h"

#include "model/mg-pins.h"

static void
release_position (MgBuilder *self, const MgRecord *puzzle)
{
  g_autofree char *path = mg_path_new ("puzzles", mg_record_get_id (puzzle), NULL);

  if (mg_record_get_state (puzzle, "position") == MG_STATE_GENERATED)
    mg_builder_clear (self, path, "position");
}

void
mg_builder_move_to_act (MgBuilder *self, const char *const *puzzle_ids, const char *act_id)
{
  g_return_if_fail (self != NULL && puzzle_ids != NULL);

  for (const char *const *id = puzzle_ids; *id != NULL; id++)
    {
      const MgRecord *puzzle = mg_record_find (self, "puzzles", *id);
      g_autofree char *path = mg_path_new ("puzzles", *id, NULL);

      if (puzzle == NULL)
        continue;

      if (act_id != NULL && g_strcmp0 (mg_record_get_text (puzzle, "act"), act_id) != 0)
        release_position (self, puzzle);

      if (act_id != NULL)
        mg_builder_pin_text (self, path, "act", act_id);
      else
        mg_builder_clear (self, path, "act");
    }
}

void
mg_builder_move_act (MgBuilder *self, guint from, guint to)
{
  g_return_if_fail (MAX (from, to) < mg_record_count (self, "acts"));

  for (guint i = 0; i < mg_record_count (self, "puzzles"); i++)
    {
      const MgRecord *puzzle = mg_record_nth (self, "puzzles", i);
      const char *id = mg_record_get_text (puzzle, "act");
      guint act = id != NULL ? mg_record_index (self, "acts", id) : MG_NONE;

      if (act >= MIN (from, to) && act <= MAX (from, to))
        release_position (self, puzzle);
    }

  /* An order among generated acts would go with the next reroll. */
  for (guint i = MIN (from, to); i <= MAX (from, to); i++)
    {
      g_autofree char *path =
        mg_path_new ("acts", mg_record_get_id (mg_record_nth (self, "acts", i)), NULL);

      mg_builder_claim (self, path);
    }

  mg_record_move (self, "acts", from, to);
}
