// What mods do, in words for the player who chooses them.
#ifndef CONTENT_MOD_REPORT_H
#define CONTENT_MOD_REPORT_H

#include "content/data.h"

enum {
    MAX_LISTED_OVERLAPS = 64
};

// Lines that each end in a newline. Start as {0}.
typedef struct {
    Text added;   // "Cards: Yeti, Snowball"
    Text changed; // "[unit knight]", then "  health = 2000"; of art and sound, only the ids
} ModChanges;

// Compared with the source's base, whatever its mods.
void mod_list_changes(DataSource source, const Mod *mod, ModChanges *changes);
void mod_changes_free(ModChanges *changes);

// A key that two mods both change, other than to the same value.
typedef struct {
    int32_t earlier, later; // among the source's mods
    bool combines;          // the later builds on the earlier's value; otherwise it wins
    char key[128];          // "[unit knight] health"
    char earlier_place[256], later_place[256]; // "FILE:LINE"
} ModOverlap;

typedef struct {
    int32_t count; // those past MAX_LISTED_OVERLAPS are only counted
    ModOverlap items[MAX_LISTED_OVERLAPS];
} ModOverlaps;

// Those that involve one of the source's mods, or with `only` NULL all of them.
void mod_find_overlaps(DataSource source, const Mod *only, ModOverlaps *overlaps);

// A mod can break a line below it, as a wider troop does an arena's bridge. Ends each fault at such
// a line with the mod's line that most likely did it.
void mod_name_causes(DataSource source, Faults *faults);

#endif
