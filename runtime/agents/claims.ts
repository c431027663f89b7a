/** A module's place in the line for a name. Eviction empties it, for the module to come back to. */
interface Place<Declaration> {
  readonly module: string | undefined;
  declaration: Declaration | null;
}

/** A declaration, with its module and whether it is the first of its name. */
export interface Claim<Declaration> {
  readonly declaration: Declaration;
  readonly module: string | undefined;
  readonly inForce: boolean;
}

/** The declarations of one sort. Those of one name stand in a line, and the first is in force. */
export class Claims<Declaration extends { readonly name: string }> {
  readonly #lines = new Map<string, Place<Declaration>[]>();

  /** True if the declaration is now in force. */
  add(declaration: Declaration, module: string | undefined): boolean {
    const line = this.#lines.get(declaration.name) ?? [];
    this.#lines.set(declaration.name, line);
    const kept = line.find((place) => place.declaration === null && place.module === module);
    if (kept === undefined) line.push({ module, declaration });
    else kept.declaration = declaration;
    return line.find(isTaken)?.declaration === declaration;
  }

  /** Drops a module's declarations. True if it had any. */
  evict(module: string): boolean {
    let evicted = false;
    for (const [name, line] of this.#lines) {
      for (const place of line) {
        if (place.module !== module || place.declaration === null) continue;
        place.declaration = null;
        evicted = true;
      }
      if (!line.some(isTaken)) this.#lines.delete(name);
    }
    return evicted;
  }

  /** Every declaration, by name in code units, and then by place in line. */
  all(): Claim<Declaration>[] {
    return [...this.#lines]
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .flatMap(([, line]) =>
        line.filter(isTaken).map((place, index) => ({ ...place, inForce: index === 0 })),
      );
  }

  /** The declarations in force, by name. */
  winners(): Declaration[] {
    return this.all()
      .filter((claim) => claim.inForce)
      .map((claim) => claim.declaration);
  }
}

function isTaken<Declaration>(
  place: Place<Declaration>,
): place is Place<Declaration> & { declaration: Declaration } {
  return place.declaration !== null;
}
