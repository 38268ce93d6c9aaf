/* What is settled about a draft before its glue is chosen and it grows. */

#pragma once

#include "generate/fill/mg-draft.h"

G_BEGIN_DECLS

/* mg-plan-acts.c */

/* Adds or removes generated acts until there are so many, or the designer's alone are left. */
void mg_plan_count_acts (MgDraft *draft, guint n_acts);
/* Puts puzzles that are in no act into one: all, or those that have no generated template.
 * The draft must be surveyed. */
void mg_plan_assign_acts (MgDraft *draft, gboolean all, guint salt);
/* Gives every act a setting that its pinned templates allow, and the rest of the chart a home. */
void mg_plan_choose_settings (MgDraft *draft, guint salt, gboolean for_acts);
/* The first setting that any puzzle stands in, or NULL. */
const char *mg_plan_find_home (const MgDraft *draft);
/* Every setting that the library knows. The strings are the library's. */
GPtrArray *mg_catalogue_list_settings (const MgCatalogue *catalogue);

/* mg-plan-items.c */

/* Leans the open gives of the designer's own puzzles to the item in their title, or to a flag. */
void mg_plan_suggest_items (MgDraft *draft);

/* mg-plan-prune.c */

/* Removes generated links and ports that the designer's edits have made wrong. The draft must be
 * surveyed. The adventure is that of its outline, and is needed only if it has a cycle. */
void mg_plan_tidy (MgDraft *draft, const MgAdventure *adventure);
/* Removes generated puzzles that lead nowhere or, with `all`, all that growth added. */
void mg_plan_prune (MgDraft *draft, gboolean all);
/* Removes something generated from among some puzzles. FALSE if there is nothing. */
gboolean mg_plan_loosen (MgDraft *draft, const GArray *puzzles, const GArray *ports);
/* Removes generated puzzles until growth can reach the total, and opens needs for it to start
 * from: enough for what is to be added and, with `for_loose`, for the loose gives. */
void mg_plan_make_room (MgDraft *draft, guint total, gboolean for_loose, MgSeed seed);

/* mg-plan-links.c */

/* Adds the ports that templates lack. Until the glue is chosen, that is plain only for pinned
 * ones whose ports all name their slots. */
void mg_plan_add_ports (MgDraft *draft, gboolean glued);
/* Gives blanks that stand apart a give, and a blank goal a need for each loose give. */
void mg_plan_join_blanks (MgDraft *draft);
/* Links open gives to unfed needs: where nothing else could feed one, and where the total, which
 * may be 0, leaves no puzzle to spare. The draft must be surveyed. */
void mg_plan_link (MgDraft *draft, guint total, MgSeed seed);

guint mg_draft_count_unfed (const MgDraft *draft);

G_END_DECLS
