/* Messages and questions that must be answered before the window is used again. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} MgAnswer;

/* Not called if the widget has left its window meanwhile. */
typedef void (*MgAnswerFunc) (GtkWidget *widget, const char *id);

/* The text is plain, never markup. Escape gives the first answer, and Enter the suggested one. */
void mg_alert_ask (GtkWidget *widget,
                   const char *heading,
                   const char *body,
                   const MgAnswer *answers,
                   guint n_answers,
                   MgAnswerFunc answered);

void mg_alert_tell (GtkWidget *widget, const char *heading, const char *body);

G_END_DECLS
