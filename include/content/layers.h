// Sections laid over others: how a mod, a relic or an upgrade changes the data below it.
//
//     [unit knight]           a section that is not there yet is added at the end
//     health = 2000           replaces the key; of a key with many lines, all of them
//     mass += 2               also -=, and "+= 20%" for a share of the number
//     speed *= 120%           or "*= 1.2". A whole number stays whole
//     on_death += spawn imp   adds steps, items of a list with commas, or one more line
//     targets -= air          takes those away; a step may be named by its first word
//     on_attack *= damage 2   scales every damage step, or every argument such as radius=
//
// Lines take effect in order, on the value that the section then has: its own, one that it takes
// through "like", or the default. Only a layer's keys are read this way, so no plain file changes
// its meaning.
#ifndef CONTENT_LAYERS_H
#define CONTENT_LAYERS_H

#include "content/ini.h"

enum {
    MAX_LAYERED_KEYS = 256,    // of one section
    MAX_RELATIVE_LINES = 2048, // with +=, -= or *=, in one layer
    MAX_LIST_ITEMS = 160,      // of a list and a line that changes it, together
};

typedef enum {
    CHANGE_SET,
    CHANGE_ADD,
    CHANGE_TAKE,
    CHANGE_SCALE,
} KeyChangeKind;

// A layer's key taken apart. The parser leaves "health += 5" with the key "health +", and a
// section that is built in memory says it the same way.
typedef struct {
    KeyChangeKind kind;
    char key[64];
} KeyChange;

KeyChange change_of(const char *key);

// What a line does to a number.
typedef struct {
    KeyChangeKind kind;
    int32_t by;
    int32_t per; // CHANGE_SCALE multiplies by `by` / `per`
} NumberChange;

// Reads a line's value into thousandths, or into a CHANGE_SCALE if it is a share: "+= 20%" is
// "*= 1.2", unless the number is itself a percentage. False if it is no number.
bool number_change_read(KeyChangeKind kind, const char *text, bool of_percent,
                        NumberChange *change);
int64_t number_change_apply(NumberChange change, int32_t number);

// An expedition's relics and the like, whose lines are themselves changes, to be made in a battle.
// Such a line only replaces one with the same key and sign.
bool section_holds_changes(const char *type);

// Both copy all that they need, and keep each line's place; the plain lines of a section that is
// changed take that of the layer's heading. They move `ini->sections`, but entries and text stay
// until ini_free, so `change` may be one of `ini`'s own sections under another id. A line that
// cannot be applied is a fault and is left out.
bool ini_overlay(Ini *ini, const Ini *layer, Faults *faults);
bool ini_overlay_section(Ini *ini, const IniSection *change, Faults *faults);

// The section's key, or the one that it takes through "like", or NULL.
const IniEntry *ini_find_inherited(const Ini *ini, const IniSection *section, const char *key);

#endif
