// The folders of data/, such as "rules" and "art".
#ifndef CONTENT_PARTS_H
#define CONTENT_PARTS_H

#include "content/ini.h"

enum {
    MAX_DATA_PARTS = 12,
    PART_NAME_SIZE = 16,
};

typedef struct {
    int32_t count;
    char names[MAX_DATA_PARTS][PART_NAME_SIZE];
} DataParts;

DataParts data_parts(void);

bool data_has_part(const char *name);

bool is_ini_name(const char *name);

// Adds the part's built-in files to `ini`.
bool data_read_built_in(const char *part, Ini *ini, Faults *faults);

#endif
