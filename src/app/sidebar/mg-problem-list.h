/* The problems that the checks find, each with its place and its fix. */

#pragma once

#include "app/sidebar/mg-panel.h"

G_BEGIN_DECLS

#define MG_TYPE_PROBLEM_LIST (mg_problem_list_get_type ())

G_DECLARE_FINAL_TYPE (MgProblemList, mg_problem_list, MG, PROBLEM_LIST, MgPanel)

G_END_DECLS
