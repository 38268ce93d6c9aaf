/* Makes a program speak its user's language. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* To be called first in main(). A build that is not installed finds its translations if
 * $MACGUFFIN_LOCALEDIR names its folder po. */
void mg_locale_init (void);

G_END_DECLS
