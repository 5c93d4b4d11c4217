// The REST routes of releases. A world may start with some: `releases: [{tag_name, name, body, draft}]`.
import { timestamp } from './world.mjs';

const LONGEST_BODY = 125_000;

export function releaseRoutes(world, { failure, paged }) {
  const releases = [];
  const invalid = (field, code, message) => {
    const reply = failure(422, 'Validation Failed');
    return { ...reply, body: { ...reply.body, errors: [{ resource: 'Release', field, code, message }] } };
  };
  const view = (release) => ({
    ...release,
    html_url: `${world.url}/releases/tag/${release.draft ? `untagged-${release.id}` : release.tag_name}`,
  });
  const add = (fields) => {
    const defaults = { name: null, body: null, draft: false, prerelease: false, target_commitish: world.trunk };
    releases.unshift({ ...defaults, ...fields, id: releases.length + 1, created_at: timestamp() });
    return releases[0];
  };
  const refusal = ({ body, tag_name: tag, draft }, own) => {
    if ([...(body ?? '')].length > LONGEST_BODY)
      return invalid('body', 'custom', `body is too long (maximum is ${LONGEST_BODY} characters)`);
    if (!tag) return invalid('tag_name', 'missing_field');
    // Any number of drafts may share a tag.
    const taken = releases.some((other) => other !== own && !other.draft && other.tag_name === tag);
    return taken && !draft ? invalid('tag_name', 'already_exists') : undefined;
  };
  const visible = () => releases.filter((release) => !release.draft || world.permission !== 'READ');
  const withRelease = (handler) => (request, id) => {
    const release = visible().find((candidate) => candidate.id === Number(id));
    return release ? handler(request, release) : failure(404, 'Not Found');
  };
  const update = ({ json }, release) => {
    const changed = { ...release, ...json };
    if (changed.draft && !json.tag_name) changed.tag_name = `untagged-${release.id}`;
    return refusal(changed, release) ?? { body: view(Object.assign(release, changed)) };
  };
  world.releases.forEach(add);

  return [
    ['GET', '/releases', ({ url }) => paged(url, visible(), view)],
    ['POST', '/releases', ({ json }) => refusal(json) ?? { status: 201, body: view(add(json)) }],
    ['GET', '/releases/(\\d+)', withRelease((_, release) => ({ body: view(release) }))],
    ['PATCH', '/releases/(\\d+)', withRelease(update)],
  ];
}
