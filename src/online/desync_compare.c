#include <stdlib.h>
#include <string.h>

#include "online/desync.h"

typedef struct {
    StateField field;
    char name[48]; // the visit's own may not outlive it
} KeptField;

typedef struct {
    KeptField *items;
    int32_t count;
} FieldList;

static void keep_field(const StateField *field, void *context) {
    FieldList *list = context;
    if (list->items != NULL) {
        KeptField *kept = &list->items[list->count];
        kept->field = *field;
        strncpy(kept->name, field->name, sizeof kept->name - 1);
        kept->field.name = kept->name;
    }
    list->count++;
}

static FieldList list_fields(const SimState *state) {
    FieldList list = {0};
    sim_visit(state, keep_field, &list);
    list = (FieldList){calloc((size_t)list.count, sizeof *list.items), 0};
    sim_visit(state, keep_field, &list);
    return list;
}

static bool same_entity(const StateField *a, const StateField *b) {
    return a->owner == b->owner && a->id == b->id && strcmp(a->group, b->group) == 0;
}

// The index after the fields of the entity that starts at `first`.
static int32_t entity_end(const FieldList *list, int32_t first) {
    int32_t end = first;
    while (end < list->count && same_entity(&list->items[first].field, &list->items[end].field)) {
        end++;
    }
    return end;
}

static int32_t find_entity(const FieldList *list, const StateField *like) {
    for (int32_t i = 0; i < list->count; i++) {
        if (same_entity(&list->items[i].field, like)) {
            return i;
        }
    }
    return NONE;
}

static void compare_lists(const FieldList *first, const FieldList *second, DesyncVisitor *visit,
                          void *context) {
    for (int32_t at = 0; at < first->count; at = entity_end(first, at)) {
        const int32_t twin = find_entity(second, &first->items[at].field);
        if (twin == NONE) {
            visit(&first->items[at].field, NULL, context);
            continue;
        }
        const int32_t size = min_i32(entity_end(first, at) - at, second->count - twin);
        for (int32_t i = 0; i < size; i++) {
            if (first->items[at + i].field.value != second->items[twin + i].field.value) {
                visit(&first->items[at + i].field, &second->items[twin + i].field, context);
            }
        }
    }
    for (int32_t at = 0; at < second->count; at = entity_end(second, at)) {
        if (find_entity(first, &second->items[at].field) == NONE) {
            visit(NULL, &second->items[at].field, context);
        }
    }
}

bool desync_compare(const SimState *first, const SimState *second, DesyncVisitor *visit,
                    void *context) {
    const FieldList first_fields = list_fields(first);
    const FieldList second_fields = list_fields(second);
    const bool listed = first_fields.items != NULL && second_fields.items != NULL;
    if (listed) {
        compare_lists(&first_fields, &second_fields, visit, context);
    }
    free(first_fields.items);
    free(second_fields.items);
    return listed;
}
