import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { type IncomingHttpHeaders, request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../src/node/server/server.js';
import { studioSite } from '../../../src/node/server/studio.js';
import { folderWith } from '../folder.js';

const TEXT = 'start { element DIRT }\n';

async function serve(files: Record<string, string> = { 'mine.cave': TEXT }, name: string | null = 'mine.cave') {
  const folder = folderWith(files);
  const path = join(folder, name ?? '');
  const server = await startServer(studioSite(name === null ? undefined : path, {}));
  onTestFinished(() => server.close());
  const { hostname, port, searchParams } = new URL(server.address);
  const authorization = `Bearer ${searchParams.get('token')}`;
  const send = (route: string, headers = {}, body = '') =>
    new Promise<{ status?: number; headers: IncomingHttpHeaders; text: string }>((done, fail) => {
      const [method, path] = route.split(' ');
      const options = { hostname, port, method, path, headers: { authorization, ...headers } };
      request(options, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        done({ status: response.statusCode, headers: response.headers, text });
      })
        .on('error', fail)
        .end(body);
    });
  return {
    folder,
    path,
    hostname,
    port,
    send,
    save: async (body: string, headers = {}) =>
      send('PUT /api/file', { 'if-match': (await send('GET /api/file')).headers.etag, ...headers }, body),
    imports: async (...pairs: [string, string][]) => {
      const body = JSON.stringify(pairs.map(([from, request]) => ({ from, request })));
      return JSON.parse((await send('POST /api/imports', {}, body)).text);
    },
  };
}

describe('the server', () => {
  it('gives its page on loopback, under a strict policy and without the token', async () => {
    const { send, hostname, port } = await serve();
    const page = await send('GET /', { authorization: '' });
    expect([hostname, page.status]).toEqual(['127.0.0.1', 200]);
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(page.headers['content-security-policy']).not.toContain('unsafe');
    expect((await send('GET /studio.js', { host: `localhost:${port}` })).status).toBe(200);
  });

  it.each([
    ['no token', { authorization: '' }],
    ['a wrong token', { authorization: `Bearer ${'0'.repeat(32)}` }],
    ['another Host', { host: 'other.test' }],
    ['another port in Host', { host: '127.0.0.1:1' }],
    ['another Origin', { origin: 'http://other.test' }],
    ['a hidden Origin', { origin: 'null' }],
  ])('neither reads nor writes for %s', async (_, headers) => {
    const { send, save, path } = await serve();
    expect((await send('GET /api/session', headers)).status).toBe(403);
    expect((await send('GET /api/file', headers)).status).toBe(403);
    expect((await send('POST /api/imports', headers, '[]')).status).toBe(403);
    expect((await save('gone', headers)).status).toBe(403);
    expect(readFileSync(path, 'utf8')).toBe(TEXT);
  });

  it.each(['/mine.cave', '/../../package.json', '/%2e%2e/cli/main.js', '/play.js', '/api/file/x'])(
    'has nothing at %s',
    async (path) => expect((await (await serve()).send(`GET ${path}`)).status).toBe(404),
  );

  it('makes the file on the first save, and nothing else', async () => {
    const { save, folder, path } = await serve({});
    expect(readdirSync(folder)).toEqual([]);
    expect((await save(TEXT)).status).toBe(200);
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['mine.cave'], TEXT]);
  });

  it('saves neither over a change that the page has not seen, nor too much', async () => {
    const { send, save, path } = await serve();
    const { etag } = (await send('GET /api/file')).headers;
    writeFileSync(path, 'theirs');
    expect((await save('mine', { 'if-match': etag })).status).toBe(412);
    expect(await save('x'.repeat(2 ** 20 + 1))).toMatchObject({ status: 413, text: 'it is larger than 1 MB' });
    expect(readFileSync(path, 'utf8')).toBe('theirs');
  });

  it('has no file to read or write, and only bundled imports, if none was named', async () => {
    const { send, imports, folder } = await serve(undefined, null);
    expect((await send('PUT /api/file', {}, 'x')).status).toBe(404);
    const wanted = ['std/dens', join(folder, 'mine.cave'), './dens', 'std/../generators/dens'];
    const answers = await imports(...wanted.map((path): [string, string] => ['untitled.cave', path]));
    expect(answers.map((it: { source?: object }) => 'source' in it)).toEqual([true, false, false, false]);
  });

  it('finds an import from the file that asks for it', async () => {
    const { imports } = await serve({ 'a/mine.cave': TEXT, 'b/one.cave': '1\r\n', 'b/two.cave': '2' }, 'a/mine.cave');
    const answers = await imports(['mine.cave', '../b/one'], ['../b/one.cave', 'two.cave'], ['mine.cave', 'two']);
    expect(answers.map((it: { source?: object }) => it.source)).toEqual([
      { name: '../b/one.cave', text: '1\n' },
      { name: '../b/two.cave', text: '2' },
      undefined,
    ]);
  });

  it('hands over nothing but structure files', async () => {
    const { imports, folder } = await serve(
      { 'a/mine.cave': TEXT, 'notes.txt': 'private', diary: 'private' },
      'a/mine.cave',
    );
    symlinkSync(join(folder, 'notes.txt'), join(folder, 'a/link.cave'));
    const wanted = [
      '../notes.txt',
      join(folder, 'notes.txt'),
      '../diary',
      './link',
      'std/../package.json',
      'a\0b',
      '..',
    ];
    const answers = await imports(...wanted.map((path): [string, string] => ['mine.cave', path]));
    expect(answers.map((it: object) => 'source' in it)).toEqual(wanted.map(() => false));
    expect(answers[0].refusal).toBe('the studio imports only files that end in .cave or .kouriku or .tiles');
  });

  it.each(['{', '{}', '[null]', '[{"from":1,"request":"a"}]'])('refuses %s as a list of imports', async (body) => {
    expect((await (await serve()).send('POST /api/imports', {}, body)).status).toBe(400);
  });
});
