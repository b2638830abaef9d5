/**
 * Gives a wrapper for a class's instances, with which `{ ...instance }` has the class's getters too. They become the
 * instance's own only when something looks at its members, since defining them costs more than a short handler does.
 */
export function spreadable<Instance extends object>(prototype: Instance): (instance: Instance) => Instance {
  const getters = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([, each]) => "get" in each,
  );
  const complete = (instance: Instance): Instance => {
    for (const [name, descriptor] of getters) {
      if (!Object.hasOwn(instance, name))
        Object.defineProperty(instance, name, { ...descriptor, enumerable: true });
    }
    return instance;
  };
  const traps: ProxyHandler<Instance> = {
    // The class's getters read private fields, which the proxy lacks.
    get: (instance, name, receiver) =>
      Reflect.get(instance, name, Object.hasOwn(prototype, name) ? instance : receiver),
    defineProperty: (instance, name, descriptor) =>
      Reflect.defineProperty(complete(instance), name, descriptor),
    ownKeys: (instance) => Reflect.ownKeys(complete(instance)),
    getOwnPropertyDescriptor: (instance, name) => Reflect.getOwnPropertyDescriptor(complete(instance), name),
    preventExtensions: (instance) => Reflect.preventExtensions(complete(instance)),
  };
  return (instance) => new Proxy(instance, traps);
}
