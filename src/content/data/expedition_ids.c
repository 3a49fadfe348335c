#include "../expedition_ids.h"

#include <string.h>

Ini expedition_ids_read(DataSource source) {
    Ini ids = {0};
    Faults unheard = {0};
    if (source.folder != NULL || source.mod_count > 0) {
        data_read(source, "expedition", &ids, &unheard);
    }
    return ids;
}

bool expedition_ids_have(const Ini *ids, const char *id) {
    const size_t length = strcspn(id, ".");
    for (int32_t i = 0; i < ids->section_count; i++) {
        const char *own = ids->sections[i].id;
        if (length > 0 && strlen(own) == length && strncmp(own, id, length) == 0) {
            return true;
        }
    }
    return false;
}
