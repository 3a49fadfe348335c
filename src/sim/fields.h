// The table of the state's fields. A field's place in its table is its number in hashes and
// snapshots, so a new one goes at the end.
#ifndef SIM_FIELDS_H
#define SIM_FIELDS_H

#include <stddef.h>
#include <string.h>

#include "sim/state.h"

typedef struct {
    const char *name;
    uint16_t offset;
    bool is_flag;      // a bool; every other field has 32 bits
    int32_t low, high; // what a snapshot may hold
} Field;

typedef struct {
    const char *name;
    const Field *fields;
    int32_t count;
} FieldGroup;

extern const FieldGroup match_fields, seat_fields, side_fields, unit_fields, shot_fields;

static inline int32_t field_get(const Field *field, const void *object) {
    const uint8_t *at = (const uint8_t *)object + field->offset;
    if (field->is_flag) {
        return *(const bool *)at ? 1 : 0;
    }
    int32_t value = 0;
    memcpy(&value, at, sizeof value);
    return value;
}

static inline void field_set(const Field *field, void *object, int32_t value) {
    uint8_t *at = (uint8_t *)object + field->offset;
    if (field->is_flag) {
        *(bool *)at = value != 0;
    } else {
        memcpy(at, &value, sizeof value);
    }
}

#endif
