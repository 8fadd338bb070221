#include "sandbox/layout.hpp"

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::sandbox {

Layout& Layout::operator[](std::string_view path) {
  Layout* node = this;
  while (!path.empty()) {
    const std::string_view name = take_until(path, '/');
    if (!name.empty())
      node = &node->children.try_emplace(std::string(name), Layout{node->traits}).first->second;
  }
  return *node;
}

const Layout::Traits& Layout::at(std::string_view path) const {
  const Layout* node = this;
  while (!path.empty()) {
    const std::string_view name = take_until(path, '/');
    if (name.empty()) continue;
    const auto child = node->children.find(name);
    if (child == node->children.end()) break;
    node = &child->second;
  }
  return node->traits;
}

void Layout::for_each(const std::function<void(Traits&)>& change) {
  change(traits);
  for (auto& [name, child] : children) child.for_each(change);
}

void Layout::visit(const std::string& path,
                   const std::function<void(const std::string&, const Layout&)>& look) const {
  look(path, *this);
  for (const auto& [name, child] : children) child.visit(path::join(path, name), look);
}

Rights Layout::any_rights() const {
  Rights rights = traits.rights;
  for (const auto& [name, child] : children) rights |= child.any_rights();
  return rights;
}

}  // namespace ambit::sandbox
