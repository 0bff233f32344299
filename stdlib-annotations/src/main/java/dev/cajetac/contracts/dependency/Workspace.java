package dev.cajetac.contracts.dependency;

import dev.cajetac.frontend.model.QualifiedNames;
import dev.cajetac.frontend.project.Manifest;
import dev.cajetac.frontend.project.Projects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Projects that see one another's sources. A project in none is a workspace without members. */
record Workspace(Manifest root, List<Manifest> members) {

  static Workspace of(Manifest project) {
    for (Path above = project.directory(); above != null; above = above.getParent()) {
      boolean isOwn = above.equals(project.directory());
      Manifest root = isOwn ? project : Projects.manifestIn(above);
      if (root != null && (isOwn || root.sourcing().members().contains(project.directory()))) {
        List<Manifest> members = new ArrayList<>();
        for (Path directory : root.sourcing().members()) {
          Manifest member = Projects.manifestIn(directory);
          if (member != null) {
            members.add(member);
          }
        }
        if (!members.isEmpty()) {
          return new Workspace(root, members);
        }
      }
    }
    return new Workspace(project, List.of());
  }

  /** The member of this name, else the one whose directory is called like its last part. */
  @Nullable Manifest member(String name) {
    Manifest similar = null;
    for (Manifest member : members) {
      if (member.name().equals(name)) {
        return member;
      }
      if (String.valueOf(member.directory().getFileName()).equals(QualifiedNames.lastPart(name))) {
        similar = member;
      }
    }
    return similar;
  }

  /** A member also has the shared dependencies, unless it asks for a version of its own. */
  Map<String, String> dependenciesOf(Manifest project) {
    Map<String, String> all = new LinkedHashMap<>(project.dependencies());
    if (root.sourcing().members().contains(project.directory())) {
      root.sourcing().sharedDependencies().forEach(all::putIfAbsent);
    }
    return all;
  }
}
