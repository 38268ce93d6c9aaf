/* How large input may be. Past a limit it is refused at once; docs/formats.md lists them. */

#pragma once

#define MG_MAX_FILE_SIZE (256 * 1024 * 1024) /* bytes, as stored and once inflated */
#define MG_MAX_NESTING 64                    /* of JSON, groups, domains and choices */
#define MG_MAX_PUZZLES 200000
#define MG_MAX_RECORDS 1000000 /* in any other list */
#define MG_MAX_COUNT 1000000   /* copies on a port, stock and limits */
#define MG_MAX_COORDINATE 100000000
#define MG_MAX_BOARD_SIDE 2048
#define MG_MAX_MAP_SIDE 2048
