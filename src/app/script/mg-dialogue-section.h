/* The scripts of a puzzle or a template: the three that play knows, then the designer's. */

#pragma once

#include "app/widgets/mg-subject.h"

G_BEGIN_DECLS

GtkWidget *mg_dialogue_section_new (MgSubject *subject);

G_END_DECLS
