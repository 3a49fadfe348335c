#include "../parts.h"

#include <string.h>

#include "base/embedded.h"
#include "os/path.h"

DataParts data_parts(void) {
    DataParts parts = {0};
    for (size_t i = 0; i < embedded_data.count && parts.count < MAX_DATA_PARTS; i++) {
        const char *path = embedded_data.files[i].path;
        const size_t length = strcspn(path, "/");
        char name[PART_NAME_SIZE] = "";
        if (length < sizeof name && path[length] == '/') {
            memcpy(name, path, length);
            if (parts.count == 0 || strcmp(parts.names[parts.count - 1], name) != 0) {
                memcpy(parts.names[parts.count++], name, sizeof name);
            }
        }
    }
    return parts;
}

bool data_has_part(const char *name) {
    const DataParts parts = data_parts();
    for (int32_t i = 0; i < parts.count; i++) {
        if (text_equal_ignoring_case(parts.names[i], name)) {
            return true;
        }
    }
    return false;
}

bool is_ini_name(const char *name) {
    const size_t length = strlen(name);
    return length > 4 && text_equal_ignoring_case(name + length - 4, ".ini");
}

bool data_read_built_in(const char *part, Ini *ini, Faults *faults) {
    bool clean = true;
    for (size_t i = 0; i < embedded_data.count; i++) {
        const EmbeddedFile *file = &embedded_data.files[i];
        if (strcmp(os_path_parent(file->path).text, part) == 0 && is_ini_name(file->path)) {
            clean = ini_parse(ini, file->path, file->bytes, file->size, faults) && clean;
        }
    }
    return clean;
}
