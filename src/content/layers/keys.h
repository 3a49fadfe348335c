// What a layer must know of a key to change its value in place.
#ifndef CONTENT_LAYERS_KEYS_H
#define CONTENT_LAYERS_KEYS_H

#include "content/layers.h"

typedef enum {
    SHAPE_PLAIN,   // a whole number, or a value that can only be replaced
    SHAPE_DECIMAL, // a length, a speed or a time
    SHAPE_NAMES,   // with commas, and each at most once
    SHAPE_LIST,    // with commas
    SHAPE_STEPS,
    SHAPE_LINES,   // the key repeats
    SHAPE_PICTURE, // likewise, and "part" and "row" lines are one value
} KeyShape;

typedef struct {
    KeyShape shape;
    const char *unsaid; // its value when it is left out; NULL if there is no simple one
} LayerKey;

LayerKey layer_key(const char *type, const char *key);

// Adds what `line` makes of the value `old`, which is no list of lines.
bool layer_value(KeyShape shape, KeyChangeKind kind, const char *old, const IniEntry *line,
                 Text *value, Faults *faults);

#endif
